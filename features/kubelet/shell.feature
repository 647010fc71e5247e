@kubelet @requires:nodes @requires:known-busybox @detail
Feature: The shell of the image
  These Rules are about the image, and not about Kubernetes. Probes, hooks, chart tests and `kubectl exec` all run in its shell,
  which the reference simulates. The transcripts are those of Debian's busybox 1.35, and they hold the simulation to it.
  After each command come its output, its standard error after `!`, and any exit code but 0 in brackets.

  Background:
    Given Pod "box" is started and ready with:
      """
      spec:
        containers: [{workingDir: /task, env: [{name: COLOUR, value: red}]}]
      """

  @KLT-2400
  Rule: The shell joins, branches, repeats and redirects commands

    Scenario: Lists, conditions, loops, functions and redirections
      # Lists and pipelines
      Then a shell in "box" gives this transcript:
        """
        $ echo a;echo b ; echo c # not this
        a
        b
        c
        $ # only a comment
        $ false; $(true); echo $?; $(exit 3); echo $?; x=$(exit 4); echo $?; x=1; echo $?
        0
        3
        4
        0
        $ echo a \
        >   b#c
        > # between
        >
        > ⇥echo d &&
        >   echo e |
        >   cat
        a b#c
        d
        e
        $ true&&echo a||echo b; false&&echo c||echo d; true || echo e; false && echo f
        a
        d
        [1]
        $ true && true &&echo a; false || false ||echo b
        a
        b
        $ ! true; echo $?; ! false; echo $?; ! echo a | grep -q b
        1
        0
        $ false | true; echo $?; true | false; echo $?; echo a|cat|cat
        0
        1
        a
        $ x=1; (x=2; echo $x; exit 3); echo $? $x; { x=4; }; echo $x; echo a | x=5; echo $x
        2
        3 1
        4
        4
        $ false; (echo $?); f() { echo f; }; (f); (g() { :; }); g
        1
        f
        ! sh: g: not found
        [127]
        $ { echo a; echo b; }|wc -l; { echo c; }>out; cat<out; { echo d; }&&(echo e)
        2
        c
        d
        e
        $ echo done fi then; done1=a; fifo() { echo $done1; }; fifo; iffy() { echo b; }; iffy
        done fi then
        a
        b
        $ echo a | { cat & wait; }; false & echo $?
        0
        $ echo a &&
        >   echo b  ||
        >   echo c;⇥echo d |
        >   cat
        a
        b
        d
        $ (echo a;); { echo b & wait;}; {(echo c)}; ! { false; }
        a
        b
        c
        $ nonsense
        ! sh: nonsense: not found
        [127]
        """
      # Branches
      And a shell in "box" gives this transcript:
        """
        $ if true; then echo a; fi; if false; then echo b; fi; echo $?
        a
        0
        $ if false; then echo a; else echo b; false; fi
        b
        [1]
        $ for n in 1 2 3; do if [ $n = 1 ]; then echo one; elif [ $n = 2 ]; then echo two; else echo many; fi; done
        one
        two
        many
        $ if true
        > then
        >   # nothing yet
        >   echo a
        > else
        >   echo b
        > fi > f; cat f
        a
        $ if false; then :; elif false; then :; fi; echo $?
        0
        $ if(true)then(echo a)fi
        a
        $ for w in a b cat x.y 7 '*' ''; do case $w in a|b) echo letter;; c?t) echo pet;; *.*) echo dot;; [0-9]) echo digit;; "*") echo star;; *) echo other;; esac; done
        letter
        letter
        pet
        dot
        digit
        star
        other
        $ case b
        >   in
        >   # a comment
        >   (a) echo no ;;
        >   x | y |  b ) echo yes
        > esac
        yes
        $ false; case a in b) echo no;; esac; echo $?; false; case a in a) ;; esac; echo $?; case a in a) false;; a) echo again;; esac
        0
        0
        [1]
        $ m() { case $1 in $2) echo yes;; *) echo no;; esac; }; m b '[!a]'; m a '[!a]'; m ab 'a'; m ba 'a'; m axb 'a.b'; m 'a+(' 'a+('; m abc 'a**'; m ac 'a?c'; m c '[a-d]'; m '!' '[ab]'; m 'a*' 'a\*'; m ab 'a\*'
        yes
        no
        no
        no
        no
        yes
        yes
        no
        yes
        no
        yes
        no
        $ case a in ab) echo no;; esac; case ab in [a]b) echo set;; esac; case 'a|b' in 'a|b') echo bar;; esac; case a in $(echo a)) echo sub;; esac
        set
        bar
        sub
        $ p='a*'; case ab in "$p") echo quoted;; $p) echo bare;; esac; case "$(printf 'a\nb')" in a?b) echo newline;; esac
        bare
        newline
        """
      # Loops
      And a shell in "box" gives this transcript:
        """
        $ for word in a "b c" $(echo d e); do echo $word; done; echo last $word
        a
        b c
        d
        e
        last e
        $ for  n  in 1 2
        >
        >   do echo $n
        > done; for n in 3;do echo $n;done
        1
        2
        3
        $ false; for n in; do echo never; done; echo $?; for n in 1; do false; done
        0
        [1]
        $ n=0; while [ $n -lt 2 ]; do n=$((n + 1)); echo up $n; done; until [ $n = 0 ]; do n=$((n - 1)); echo down $n; done
        up 1
        up 2
        down 1
        down 0
        $ for n in 1 2 3 4; do [ $n = 2 ] && continue; [ $n = 4 ] && break; echo $n; done
        1
        3
        $ for n in 1 2; do [ $n = 2 ] && continue; false; done; echo $?; for n in 1 2; do [ $n = 2 ] && break; false; done
        0
        $ for a in 1 2; do for b in x y; do echo $a$b; break; done; done
        1x
        2x
        $ for in_1 in a b; do echo $in_1; done | tail -n 1; n=0; until false; do n=$((n + 1)); [ $n = 3 ] && break; done; echo $n $?
        b
        3 0
        $ for n in 1 2; do exit 5; done; echo never
        [5]
        $ n=0; while [ $n -lt 250 ]; do n=$((n + 1)); done; echo $n
        250
        """
      # Functions
      And a shell in "box" gives this transcript:
        """
        $ set -- x; greet() { echo $0 $# $1 $2; }; greet a b; echo $# $1
        sh 2 a b
        1 x
        $ my_f2 ()
        > {
        >   return 3
        >   echo never
        > }
        > my_f2; echo $?; g(){ false; return; }; g; echo $?; h() (exit 4); h
        3
        1
        [4]
        $ f() { for n in 1 2; do echo $n; return 7; done; echo never; }; f; echo $?
        1
        7
        $ f() { exit 6; }; f; echo never
        [6]
        $ f() { (return 3); echo $?; }; f
        3
        $ x=outer; f() { local x=inner y=new; local x=again; g; }; g() { echo $x $y; }; f; echo $x ${y-unset}
        again new
        outer unset
        $ x=0; f() { local x=1; g; echo $x; }; g() { local x=2; h; echo $x; }; h() { local x; echo ${x-unset}; x=3; }; f; echo $x
        unset
        2
        1
        0
        $ f() { local v=$1; echo "$v"; }; f 'a  b'
        a  b
        $ f() { [ $1 -le 1 ] && echo 1 || echo $(($1 * $(f $(($1 - 1))))); }; f 5
        120
        $ f() { :; }; for n in $(seq 210); do f; done; echo $n
        210
        $ cat() { echo mine; }; cat; echo real | command cat
        mine
        real
        """
      # Redirections
      And a shell in "box" gives this transcript:
        """
        $ echo a > f; echo b >> f; cat < f; echo c 1>  f; cat 0<f; > f; wc -c < f
        a
        b
        c
        0
        $ echo out; echo err >&2; echo gone > /dev/null; { echo both >&2; } 2>&1
        out
        both
        ! err
        $ { echo out; echo err >&2; } > f 2>&1; sed 's/^/f: /' f
        f: out
        f: err
        $ { echo out; echo err >&2; } 2>&1 > f | sed 's/^/pipe: /'; cat f
        pipe: err
        out
        $ { echo err >&2; } 2> f; { echo more >&2; } 2>> f; cat f
        err
        more
        $ echo a > /dev/stderr; { echo b >&2; } 2> /dev/stdout
        b
        ! a
        $ name='a b'; echo x > "$name"; cat 'a b'; > g echo before; cat g
        x
        before
        $ for n in 1 2; do echo $n; done > f; while read n; do echo got $n; done < f
        got 1
        got 2
        $ echo a 2> f 1>&2; cat f; echo 1 2 > f; cat f; echo b>f;cat f
        a
        1 2
        b
        $ echo a > nowhere/f; echo $?
        1
        ! sh: can't create nowhere/f: nonexistent directory
        $ cat < missing; echo $?
        1
        ! sh: can't open missing: no such file
        $ echo a > /tmp; echo $?; echo a > f/g
        1
        ! sh: can't create /tmp: Is a directory
        ! sh: can't create f/g: nonexistent directory
        [1]
        $ x=1; cat <<END; echo after
        > $x \$x $(echo sub) `echo old` $((x + 1)) 'single' "double" \\ \a $ \`
        >   END
        > END
        > echo next
        1 $x sub old 2 'single' "double" \ \a $ `
          END
        after
        next
        $ cat << 'END' | tr a-z A-Z
        > $x $(echo sub) \$
        > END
        $X $(ECHO SUB) \$
        $ cat <<E"N"D
        > $x
        > END
        $x
        $ cat <<-END
        > ⇥⇥a⇥b
        > ⇥END
        > cat <<END
        > ⇥c
        > END
        a⇥b
        ⇥c
        $ cat <<END; cat <<EMPTY; echo b
        > a
        > END
        > EMPTY
        a
        b
        $ cat <<END | grep .
        > never closed
        never closed
        """
      # Scripts that cannot be read
      And a shell in "box" gives this transcript:
        """
        $ if true; then echo a
        ! sh: syntax error: unexpected end of file (expecting "fi")
        [2]
        $ echo a; fi
        ! sh: syntax error: unexpected "fi"
        [2]
        $ echo a; done now
        ! sh: syntax error: unexpected "done"
        [2]
        $ echo a )
        ! sh: syntax error: unexpected ")"
        [2]
        $ (echo a
        ! sh: syntax error: unexpected end of file (expecting ")")
        [2]
        $ { echo a
        ! sh: syntax error: unexpected end of file (expecting "}")
        [2]
        $ while true; do echo a
        ! sh: syntax error: unexpected end of file (expecting "done")
        [2]
        $ echo $(echo a
        ! sh: syntax error: unexpected end of file (expecting ")")
        [2]
        $ echo a |
        ! sh: syntax error: unexpected end of file
        [2]
        $ echo a &&
        ! sh: syntax error: unexpected end of file
        [2]
        $ echo a >
        ! sh: syntax error: unexpected end of file
        [2]
        $ echo a ;; echo b
        ! sh: syntax error: unexpected ";;"
        [2]
        $ for n in a b
        ! sh: syntax error: unexpected end of file
        [2]
        $ f()
        ! sh: syntax error: unexpected end of file
        [2]
        $ bad() { sh -c "$1" 2> /dev/null; echo $?; }; bad 'echo "a'; bad "echo 'a"; bad 'echo ${a'; bad 'echo $((1'; bad 'case a b) ;; esac'; bad 'case a in a echo;; esac'; bad '; echo a'
        2
        2
        2
        2
        2
        2
        2
        $ for script in 'case a in a) echo a' 'case a in a|' 'for n in a; echo b; done'; do sh -c "$script" 2> /dev/null; echo $?; done
        2
        2
        2
        """

  @KLT-2401
  Rule: The shell expands quotes, parameters, commands, arithmetic and patterns

    Scenario: Words become arguments
      # Quotes and fields
      Then a shell in "box" gives this transcript:
        """
        $ x='a  b'; printf '<%s>' $x "$x" '$x' \$x a\ b "" '' c"$x"d c$x'd' $none "$none"; echo
        <a><b><a  b><$x><$x><a b><><><ca  bd><ca><bd><>
        $ printf '<%s>' "\$ \" \\ \` \a '" '\ "' $ "$" a$ "a$ b" "a;b|c"; echo
        <$ " \ ` \a '><\ "><$><$><a$><a$ b><a;b|c>
        $ printf '<%s>' 'a
        > b' "c
        > d" $(printf 'e\n\nf\tg') '#' \# "a'b"'c"d'; echo
        <a
        b><c
        d><e><f><g><#><#><a'bc"d>
        $ x=' a '; printf '<%s>' $x b${x}c ""$x; echo
        <a><b><a><c><><a>
        $ set -- 'a b' '' c; printf '<%s>' "$@" - $@ - "$*" - $* - "x$@y" - "${@}" $#; echo
        <a b><><c><-><a><b><c><-><a b  c><-><a><b><c><-><xa b><><cy><-><a b><><c><3>
        $ n() { echo $#; }; n "$@"; n "$*"; n "a$@"; n "$@" ""; n "${@:-}"; set -- ''; n "$@"
        0
        1
        1
        1
        1
        1
        $ echo "$(printf 'a\n\nb\n\n\n')" end; echo `echo c  d` "`echo 'e  f'`" $(echo $(echo g)) "$(echo "h  i")"
        a

        b end
        c d e  f g h  i
        $ x=$(echo out; echo err >&2); echo "<$x>"
        <out>
        ! err
        """
      # Parameters
      And a shell in "box" gives this transcript:
        """
        $ long_name2=a _b=c; echo $long_name2 ${long_name2}x $long_name2-x $_b $COLOUR
        a ax a-x c red
        $ set -- a b c d e f g h i j; echo $1 $10 ${10} $# ${#} $0
        a a0 j 10 10 sh
        $ set -- a b; echo ${1} ${2:-d} ${3:-d} ${#1} "${*}" ${?} $1$2
        a b d 1 a b 0 ab
        $ word=abcabc; echo ${#word} ${word#a?} ${word%[a-c]} ${word%%b*} ${word##a*b} ${word#*} ${word%*}
        6 cabc abcab a c abcabc abcabc
        $ x=abc e=; echo ${#x} ${#e} ${#none}
        3 0 0
        $ x=v e=; echo "${x-d},${e-d},${none-d} ${x:-d},${e:-d},${none:-d} ${x+d},${e+d},${none+d} ${x:+d},${e:+d},${none:+d}"
        v,,d v,d,d d,d, d,,
        $ e=; echo ${a=1} "<${e=2}>" ${e:=3} ${a:=4} $a $e ${b:-5} "<$b>"
        1 <> 3 1 1 3 5 <>
        $ x=v; echo ${none:-$x} ${none:-${x}2} ${none:-"a b"} ${none:-a;b} ${none:-'}'} ${none:-$} "<${none:-}>"
        v v2 a b a;b } $ <>
        $ x=v e=; echo ${x?} "<${e?}>"; echo ${e:?}; echo never
        v <>
        ! sh: e: parameter not set or null
        [2]
        $ echo ${none?is needed}; echo never
        ! sh: none: is needed
        [2]
        $ p=/a/b.tar.gz; echo ${p#*/} ${p##*/} ${p%.*} ${p%%.*} ${p#x} ${p%x} ${p#} "<${p##*}>" "<${p%%*}>" "<${none#a}>"
        a/b.tar.gz b.tar.gz /a/b.tar /a/b /a/b.tar.gz /a/b.tar.gz /a/b.tar.gz <> <> <>
        $ p='a*b?[c]'; echo "${p#a*}" "${p#"a*"}" "${p%"?[c]"}"
        *b?[c] b?[c] a*b
        $ a=1 b=$a; echo $b; c=x=y; echo $c d=e; v='1  2'; w=$v; echo "$w"; s=*; echo "$s"
        1
        x=y d=e
        1  2
        *
        $ "a=1"; 1a=2; a-b=3
        ! sh: a=1: not found
        ! sh: 1a=2: not found
        ! sh: a-b=3: not found
        [127]
        $ x=1 y='a b' sh -c 'echo $x $y'; echo ${x-unset}
        1 a b
        unset
        $ [ $$ = $(echo $$) ] && [ $$ != $(sh -c 'echo $$') ] && [ $$ -gt 1 ] && echo "<$!>"
        <>
        """
      # Arithmetic
      And a shell in "box" gives this transcript:
        """
        $ echo $((7 + 2)) $((7 - 2)) $((7 * 2)) $((7 / 2)) $((7 % 4)) $((-7 / 2)) $((-7 % 4)) $((10 - 3 - 2))
        9 5 14 3 3 -3 -3 5
        $ echo $((6 | 3)) $((6 ^ 3)) $((6 & 3)) $((3 << 2)) $((12 >> 2)) $((~5)) $((+5)) $((- -5)) $((!5)) $((!0))
        7 5 2 12 3 -6 5 5 0 1
        $ for b in 1 2 3; do echo $((2 < b)) $((2 <= b)) $((2 > b)) $((2 >= b)) $((2 == b)) $((2 != b)); done
        0 0 1 1 0 1
        0 1 0 1 1 0
        1 1 0 0 0 1
        $ echo $((0 || 0)) $((0 || 5)) $((5 || 0)) $((0 && 5)) $((5 && 0)) $((5 && 6))
        0 1 1 0 0 1
        $ echo $((1 + 2 * 3)) $(((1 + 2) * 3)) $((2 * (1 + (2)))) $((1 << 1 + 1)) $((1 || 0 && 0)) $((1 | 2 ^ 3 & 2)) $((1 < 2 == 1))
        7 9 6 4 1 1 1
        $ echo $((1 ? 2 : 3)) $((0 ? 2 : 3)) $((0 ? 1 : 0 ? 2 : 3)) $((1 ? (0 ? 4 : 5) : 6))
        2 3 3 5
        $ echo $((010)) $((0x1F)) $((0Xa0)) $((100)) $((1017)) $((0)) $(( )) $((9223372036854775807 + 1))
        8 31 160 100 1017 0 0 -9223372036854775808
        $ n=12 minus=-3 padded='  4  ' word=abc x1=5 tail=a7; echo $((n + $n)) $((minus)) $((padded)) $((word)) $((none + 1)) $((x1)) $((tail)) $(($(echo 2) * 2))
        24 -3 4 0 1 5 0 4
        $ echo $((1<=2)) $((1!=2)) $((4>>1)) $((1&&2)) $((2*-3)) $((-(1+2))) $((!(1-1))) "$((1+1))x"
        1 1 2 1 -6 -3 1 2x
        $ echo $((1 +)); echo never
        ! sh: arithmetic syntax error
        [2]
        $ for e in '1 2' '1 ? 2' '* 2' '1 @ 2'; do (echo $(($e))) 2> /dev/null; echo $?; done
        2
        2
        2
        2
        $ echo $((1 / 0))
        ! sh: divide by zero
        [2]
        $ echo $((1 % 0))
        ! sh: divide by zero
        [2]
        """
      # Patterns of paths
      And a shell in "box" gives this transcript:
        """
        $ mkdir -p d/sub e 'q*'; touch b.txt a.txt ab.log .hidden d/x d/sub/y e/x 'q*/z'
        $ echo *; echo *.txt; echo ?.*; echo [ab].txt; echo [!a].txt; echo .h*
        a.txt ab.log b.txt d e q*
        a.txt b.txt
        a.txt b.txt
        a.txt b.txt
        b.txt
        .hidden
        $ echo */x; echo d/*/*; echo /task/d/*; echo */; echo /tas?
        d/x e/x
        d/sub/y
        /task/d/sub /task/d/x
        d/ e/ q*/
        /task
        $ echo *.none none/* a.txt/* '*.txt' "*".txt \*.txt "[ab]".txt "?".txt; echo 'q*'/*
        *.none none/* a.txt/* *.txt *.txt *.txt [ab].txt ?.txt
        q*/z
        $ p='*.txt'; echo $p "$p"; for f in d/*; do echo "<$f>"; done
        a.txt b.txt *.txt
        <d/sub>
        <d/x>
        """

  @KLT-2402
  Rule: The shell's own commands change its variables, options, folder and traps

    Scenario: Builtins, options and signals
      # Variables and arguments
      Then a shell in "box" gives this transcript:
        """
        $ : anything; echo $?; false; exit
        0
        [1]
        $ exit 259
        [3]
        $ a=1; export b=2 c d=x=y; c=3; sh -c 'echo "<$a>" $b $c $d'; export a; a=4; COLOUR=blue; sh -c 'echo $a $COLOUR'
        <> 2 3 x=y
        4 blue
        $ v='a  b'; export w=$v; env | grep ^w=; export later; (later=1; env | grep ^later); export v; unset v; echo ${v-unset}
        w=a  b
        later=1
        unset
        $ a=1 b=2; unset a b COLOUR; echo ${a-unset} ${b-unset}; sh -c 'echo ${COLOUR-unset}'
        unset unset
        unset
        $ set -- a b c d; shift; echo $0 $@; shift 2; echo $@; set --; echo $#
        sh b c d
        d
        0
        $ f() { local v=1; export v; sh -c 'echo $v'; }; f; echo ${v-unset}; local=1; echo $local; v='a b'; printf '<%s>' x=$v; echo
        1
        unset
        1
        <x=a><b>
        $ x='echo a;'; eval $x echo '$COLOUR'; eval 'y=1; false'; echo $? $y
        a
        red
        1 1
        $ echo 'z=$((z + 1))' > lib; . ./lib; source ./lib; echo $z
        2
        $ (. ./missing; echo never) 2> /dev/null
        [2]
        $ exec; echo a; exec sh -c 'echo b; exit 3'; echo never
        a
        b
        [3]
        $ echo '  a  b  c  d ' | { read x y z; echo "$? <$x> <$y> <$z>"; }
        0 <a> <b> <c  d>
        $ echo a | { read -r x y z; echo "<$x> <$y> <$z>"; }; echo 'a b' | { read; echo "$REPLY"; }; echo 'a\b c' | { read -r x; echo "$x"; }
        <a> <> <>
        a b
        a\b c
        $ printf 'a\nb\nc' | { read x; read y; read z; echo $? $x $y $z; read x; echo $? "<$x>"; }
        1 a b c
        1 <>
        $ { printf a; echo b; echo c; echo d; } | { read x; echo "<$x>"; cat; }
        <ab>
        c
        d
        $ mkdir -p a/b; cd a; pwd; cd b; echo $PWD; cd ../..; (cd /); pwd; HOME=/tmp; cd; sh -c pwd
        /task/a
        /task/a/b
        /task
        /tmp
        $ cd missing; echo $?; cd lib; pwd
        2
        /task
        ! sh: cd: line 0: can't cd to missing: No such file or directory
        ! sh: cd: line 0: can't cd to lib: Not a directory
        $ umask; umask 27; umask; touch f; mkdir d; mkdir -p p/q; cp lib c; stat -c %a f d p/q c
        0022
        0027
        640
        750
        750
        640
        """
      # Options
      And a shell in "box" gives this transcript:
        """
        $ set -e; echo a; false; echo never
        a
        [1]
        $ set -e; false || true; false && true; ! true; if false; then :; fi; while false; do :; done; { false && true; }; echo on; false; echo never
        on
        [1]
        $ set -e; f() { false; echo ignored; }; f || :; (f) || :; (exit 3); echo never
        ignored
        ignored
        [3]
        $ set -e; false | true; echo on; true | false; echo never
        on
        [1]
        $ set -e; (false; echo never) | cat; cat < missing || echo on; cat < missing; echo never
        on
        ! sh: can't open missing: no such file
        ! sh: can't open missing: no such file
        [1]
        $ set -e; set +e; false; echo on; set -o errexit; set +o errexit; false; echo on; set -o errexit; false; echo never
        on
        on
        [1]
        $ set -u; e=; echo "<$e>" ${none-default}; echo $none; echo never
        <> default
        ! sh: none: parameter not set
        [2]
        $ set -o nounset; echo $none
        ! sh: none: parameter not set
        [2]
        $ set -o pipefail; (exit 2) | (exit 3) | true; echo $?; true | true; echo $?; set +o pipefail; false | true
        3
        0
        $ set -euo pipefail; (echo $none) 2> /dev/null || echo unset; false | true; echo never
        unset
        [1]
        $ set -u -e; false; echo never
        [1]
        $ sh -ec 'false; echo never'; sh -e -u -c 'echo $none'
        ! sh: none: parameter not set
        [2]
        $ sh -c 'echo $0 $# $1' name a b
        name 2 a
        $ echo 'echo $0 $# $1; exit 4' > script; sh script a b
        script 2 a
        [4]
        $ echo 'echo $0 from input; false' | sh
        sh from input
        [1]
        $ sh missing
        ! sh: can't open 'missing': No such file or directory
        [2]
        """
      # Traps, jobs and signals
      And a shell in "box" gives this transcript:
        """
        $ trap 'echo bye $?' EXIT; echo a; exit 3
        a
        bye 3
        [3]
        $ trap 'echo bye' 0; (echo sub); trap - EXIT
        sub
        $ trap 'echo caught; false' USR1 SIGHUP 15; kill -USR1 $$; echo $?; kill -1 $$; kill $$; kill -SIGTERM $$; echo on
        caught
        0
        caught
        caught
        caught
        on
        $ { sh -c 'trap "echo never" TERM; trap - TERM; kill $$; sleep 1'; echo $?; } 2> /dev/null
        143
        $ { sh -c 'trap "echo never" 9; kill -KILL $$; sleep 1'; echo $?; } 2> /dev/null
        137
        $ trap '' TERM; kill $$; echo on
        on
        $ (exit 3) & a=$!; (exit 4) & b=$!; wait $a; echo $?; wait $b; echo $?
        3
        4
        $ (exit 3) & a=$!; (exit 4) & b=$!; (exit 5) & wait $a $b $!; echo $?; wait 99999
        5
        [127]
        $ (sleep 0.1; echo late; false) & wait; echo $?
        late
        0
        $ sleep 1m & kill -0 $!; echo $?; kill $!; wait $! 2> /dev/null; echo $?
        0
        143
        $ sleep 1h & job=$!; trap 'x=caught' TERM; while sleep 0.1; do kill $$; done & wait $job; echo $? $x; kill -9 $job $!
        143 caught
        $ { kill 99999; echo $?; } 2>&1 | sed 's/^[a-z]*: //'
        can't kill pid 99999: No such process
        1
        $ kill -9 1; kill -HUP 1; echo $?
        0
        $ for t in 0.1m 0.01h 0.001d 10s inf infinity; do { timeout 1 sleep $t; echo $t $?; } > $t.out 2> /dev/null & done; wait; cat *.out
        0.001d 143
        0.01h 143
        0.1m 143
        10s 143
        inf 143
        infinity 143
        $ timeout 30 sh -c 'sleep 0.01s; sleep 0; exit 3'
        [3]
        $ sleep soon; sleep 1x; sleep x1
        ! sleep: invalid number 'soon'
        ! sleep: invalid number '1x'
        ! sleep: invalid number 'x1'
        [1]
        $ a=$(date +%s); sleep 1; b=$(date +%s); [ $b -gt $a ] && [ $b -lt $((a + 50)) ] && echo ${#a}
        10
        $ date | sed -E 's/^[A-Z][a-z]{2} [A-Z][a-z]{2} [ 0-9]{2} [0-9:]{8} UTC [0-9]{4}$/the usual form/'
        the usual form
        """

  @KLT-2403
  Rule: The programs for text print, search and convert it

    Scenario: From echo to base64
      # Printing
      Then a shell in "box" gives this transcript:
        """
        $ echo; echo a  b; echo -n c; echo -e 'd\te\nf\\g'; echo 'h\ni'; echo -ne 'j\n'; echo -x a-n; echo -nx; echo a-n; echo k -n

        a b
        cd⇥e
        f\g
        h\ni
        j
        -x a-n
        -nx
        a-n
        k -n
        $ printf '%s=%d%%\n' a 1 b 2; printf '<%s|%s>\n' a b c; printf 'once %%s\n' a b; printf '%d\n' 1 2; printf end
        a=1%
        b=2%
        <a|b>
        <c|>
        once %s
        1
        2
        end (no newline)
        $ printf 'a\0b\rc' | base64
        YQBiDWM=
        $ seq 2; seq 9 11; seq 3 2; seq 0
        1
        2
        9
        10
        11
        $ seq 12 > n; head n | tail -n 1; tail n | head -n 1; head -2 n; tail -2 n; head -n1 n; head -n 20 n | wc -l
        10
        3
        1
        2
        11
        12
        1
        12
        $ head -c 3 n; echo; { echo ab; echo cd; echo ef; } | head -c 4; echo; echo ab | head -c 9
        1
        2
        ab
        c
        ab
        $ echo a > log-1; head -n 1 log-1; timeout 1 tail -f /dev/null 2> /dev/null; echo $?
        a
        143
        $ printf 'b\n\na\nb\nb\nC' > w; sort w; sort -u w | wc -l; uniq w | wc -l; sort log-1 w | uniq | tail -n 3

        C
        a
        b
        b
        b
        4
        5
        C
        a
        b
        $ printf 'one  two\nthree\n x' > w; wc -l < w; wc -w < w; wc -c < w; wc -l < /dev/null; wc -w < /dev/null
        2
        4
        17
        0
        0
        $ seq 12 | sort | head -n 3; seq 3 | tail -n 5; printf 'a\na\nb\n' | uniq; printf '' | sort
        1
        10
        11
        1
        2
        3
        a
        b
        $ echo a:b:c:d > c; cut -d: -f2 c; cut -d : -f 1,3 c; cut -d: -f2-3 c; cut -d: -f3- c; cut -d: -f-2 c; cut -c2-4,7 c
        b
        a:c
        b:c
        c:d
        a:b
        :b:d
        $ printf 'a\tb c\nplain\n' | cut -f2
        b c
        plain
        $ echo abcxyz | tr a-c A-C; echo abc | tr abc xy; echo aBz | tr '[:lower:]' '[:upper:]'; echo a-b | tr -d 'a\n'; echo; echo 'a b' | tr ' ' '\n'
        ABCxyz
        xyy
        ABZ
        -b
        a
        b
        """
      # Searching and replacing
      And a shell in "box" gives this transcript:
        """
        $ printf 'cat\nCat\nconcat\ncats and cat\na.c\na+c\nac|b\n' > t; echo cat > u
        $ grep cat t; grep dog t
        cat
        concat
        cats and cat
        [1]
        $ grep -c cat t; grep -ci cat t; grep -cv cat t; grep -cw cat t; grep -cx cat t; grep -c dog t
        3
        4
        4
        2
        1
        0
        [1]
        $ grep -q cat t; echo $?; grep -q dog t; echo $?; grep -o 'c.t' t | wc -l; echo a-b | grep -e -b
        0
        1
        4
        a-b
        $ grep -x cat t u; grep -hx cat t u; grep -c Cat t u
        t:cat
        u:cat
        cat
        cat
        t:1
        u:0
        $ grep -F a.c t; grep -cF . t; grep 'a+c' t; grep -E '^a+c' t; grep 'c|b' t; grep 'Cat\|con' t; grep '^\(c.\)\{2\}' t; grep 'a\.' t; grep -xE 'Cat|con' t
        a.c
        1
        a+c
        ac|b
        ac|b
        Cat
        concat
        a.c
        Cat
        $ grep -q cat missing u; echo $?; grep cat missing u
        0
        u:cat
        ! grep: missing: No such file or directory
        ! grep: missing: No such file or directory
        [2]
        $ echo 'a(b){c}?' | grep -o '(b){c}?'; echo ab | grep -c 'ax\?b\+'; echo 'a.b' | grep -Fx a.b; echo one two | grep -ow 't[a-z]*'
        (b){c}?
        1
        a.b
        two
        $ echo banana | sed s/a/o/; echo banana | sed s/a/o/g; echo a/b | sed -e 's,/,-,'; echo a/b | sed 's/\//\&/'; echo ab | sed s/a//
        bonana
        bonono
        a-b
        a&b
        b
        $ echo ab | sed 's/\(a\)\(b\)/\2\1 [&]/'; echo aab | sed -E 's/(a+)(x)?/<\1\2>/'; echo aab | sed -r 's/a+/x/'; echo 'aa+' | sed 's/a+/x/'
        ba [ab]
        <aa>b
        xb
        ax
        $ sed -i s/cat/dog/ u; cat u; echo Cat > v; sed -i s/cat/dog/ v; sed s/o/i/ u v
        dog
        dig
        Cat
        """
      # Digests and encodings
      And a shell in "box" gives this transcript:
        """
        $ echo a > a; echo b > b; md5sum a b; sha256sum < a
        60b725f10c9c85c70d97880dfe8191b3  a
        3b5d5c3712955042212316173ccf37be  b
        87428fc522803d31065e7bce3cf03fe475096631e5e07bbd7a0fde60c4cf25c7  -
        $ base64 a; echo YQo= | base64 -d; seq 30 | base64; seq 30 | base64 | base64 -d | tail -n 1
        YQo=
        a
        MQoyCjMKNAo1CjYKNwo4CjkKMTAKMTEKMTIKMTMKMTQKMTUKMTYKMTcKMTgKMTkKMjAKMjEKMjIK
        MjMKMjQKMjUKMjYKMjcKMjgKMjkKMzAK
        30
        """
      # Tests
      And a shell in "box" gives this transcript:
        """
        $ t() { test "$@" && printf y || printf n; }; t; t ''; t a; t ! a; t ! ''; t -z ''; t -z a; t -n ''; t -n a; t -n; echo
        nnynyynnyy
        $ for op in = == != -eq -ne -lt -le -gt -ge; do printf %s: $op; for n in 9 10 11; do [ $n $op 10 ] && printf y || printf n; done; echo; done
        =:nyn
        ==:nyn
        !=:yny
        -eq:nyn
        -ne:yny
        -lt:ynn
        -le:yyn
        -gt:nny
        -ge:nyy
        $ t() { test "$@" && printf y || printf n; }; t a -a b; t a -a ''; t '' -o b; t '' -o ''; t a -o '' -a ''; t ! a = b; t ! a = a -o b = b; t 1 -eq 01; t a = -a; echo
        ynynyyyyn
        $ [ a ]; echo $?; [ '' ]; echo $?; [ ]; echo $?; [ ! -e none ]; echo $?; [ -n a -a -z '' ]; echo $?; [ -1 -lt 0 ]
        0
        1
        1
        0
        0
        $ [[ a == a ]]; echo $?; [[ a == b ]]; echo $?
        0
        1
        $ mkdir dir; touch empty; ln -s a link; ln -s gone broken; chmod +x b
        $ for op in -e -d -f -L -r -w -x; do printf %s: $op; for p in a b dir link broken none; do [ $op $p ] && printf y || printf n; done; echo; done
        -e:yyyynn
        -d:nnynnn
        -f:yynynn
        -L:nnnyyn
        -r:yyyynn
        -w:yyyynn
        -x:nyynnn
        $ [ -s a ]; echo $?; [ -s empty ]; echo $?; [ -s none ]; echo $?; [ -f /dev/null ]
        0
        1
        1
        [1]
        """
      # Running other programs
      And a shell in "box" gives this transcript:
        """
        $ env | grep -x COLOUR=red; env a=1 b=x=y sh -c 'echo $a $b'; env c=2 | grep ^c=
        COLOUR=red
        1 x=y
        c=2
        $ printf 'ab  cd\nef\n' | xargs; echo a b | xargs printf '<%s>\n'; xargs echo nothing < /dev/null
        ab cd ef
        <a>
        <b>
        nothing
        $ which sh cat; which /bin/ls; which sh nonsense
        /bin/sh
        /bin/cat
        /bin/ls
        /bin/sh
        [1]
        $ command -v sh > /dev/null; echo $?; command -v nonsense || echo missing
        0
        missing
        $ mkdir bin; echo 'echo ran $1' > bin/tool; bin/tool; echo $?; chmod +x bin/tool; bin/tool a; PATH=/bin:/task/bin; tool b; which tool
        126
        ran a
        ran b
        /task/bin/tool
        ! sh: bin/tool: Permission denied
        $ ./bin; echo $?; ./none; echo $?; /bin/echo a; /opt/echo b
        126
        127
        a
        ! sh: ./bin: Permission denied
        ! sh: ./none: not found
        ! sh: /opt/echo: not found
        [127]
        $ uname; uname -s; uname -r | grep -c '^[0-9]'
        Linux
        Linux
        1
        """

  @KLT-2404
  Rule: The programs for files make, copy, move, list and remove them

    Scenario: From cat to tar
      # Reading and writing
      Then a shell in "box" gives this transcript:
        """
        $ echo a > a; echo b | tee b c; echo more | tee -a c > /dev/null; cat a b c; echo in | cat -; echo new | tee c; cat c
        b
        a
        b
        b
        more
        in
        new
        new
        $ cat missing a
        a
        ! cat: can't open 'missing': No such file or directory
        [1]
        $ cat /tmp
        ! cat: read error: Is a directory
        [1]
        $ cat a/b ''
        ! cat: can't open 'a/b': Not a directory
        ! cat: can't open '': No such file or directory
        [1]
        $ touch a new /tmp; cat a new; touch nowhere/f
        a
        ! touch: nowhere/f: No such file or directory
        [1]
        $ for size in '' 'bs=3 count=2' 'bs=1k' 'bs=2K' 'bs=1M'; do dd if=/dev/zero count=1 $size 2> /dev/null | wc -c; done
        512
        6
        1024
        2048
        1048576
        $ dd if=/dev/zero of=zeros bs=2 count=3 2> /dev/null; base64 zeros; dd if=/dev/zero of=/dev/null bs=1M count=300 2> /dev/null
        AAAAAAAA
        $ mkdir d e; mkdir -p d/x/y d; mkdir -m 700 private; mkdir -m go-w,o-r shared; stat -c '%a %n' d d/x/y private shared
        755 d
        755 d/x/y
        700 private
        751 shared
        $ mkdir d nowhere/d
        ! mkdir: can't create directory 'd': File exists
        ! mkdir: can't create directory 'nowhere/d': No such file or directory
        [1]
        $ mkdir -p a/b 2> /dev/null
        [1]
        """
      # Links
      And a shell in "box" gives this transcript:
        """
        $ ln -s a link; ln -s /task/d dirlink; ln -s gone broken; ln -s loop loop; cat link; readlink link; readlink -f link; readlink -f dirlink/x/../x; readlink -f /
        a
        a
        /task/a
        /task/d/x
        /
        $ readlink a; echo $?; readlink missing
        1
        [1]
        $ cat broken loop
        ! cat: can't open 'broken': No such file or directory
        ! cat: can't open 'loop': Too many levels of symbolic links
        [1]
        $ ln -s b link
        ! ln: link: File exists
        [1]
        $ ln -sf b link; cat link; ln -sf a fresh; ln -s ../a e; readlink e/a
        b
        ../a
        $ ln -s d turn; ln -sf other turn; readlink d/other; ln -sfn e turn; readlink turn; rm d/other
        other
        e
        $ cat ../../../task/./a; basename /a/b.txt; basename /a/b.txt .txt; basename a/b/; dirname /a/b.txt; dirname a
        a
        b.txt
        b
        b
        /a
        .
        """
      # Copying and moving
      And a shell in "box" gives this transcript:
        """
        $ mkdir c1; cp a a2; cp a b c1; cp link deref; cat a2 c1/a c1/b; stat -c %F deref
        a
        a
        b
        regular file
        $ chmod 4777 a2; cp a2 plain; cp -p a2 kept; cp -a a2 all; chmod 600 c; cp a2 c; stat -c '%a %n' plain kept all c
        4755 plain
        4777 kept
        4777 all
        600 c
        $ ln -s a c1/l; for o in r R a rL; do cp -$o c1 copy-$o; stat -c '%n %F' copy-$o/l; done; cat copy-r/b
        copy-r/l symbolic link
        copy-R/l symbolic link
        copy-a/l symbolic link
        copy-rL/l regular file
        b
        $ cp c1 c2
        ! cp: omitting directory 'c1'
        [1]
        $ cp missing c2; cp a nowhere/a
        ! cp: can't stat 'missing': No such file or directory
        ! cp: can't create 'nowhere/a': No such file or directory
        [1]
        $ cp -r c1 c1/inside 2> /dev/null; echo $?
        1
        $ mv a2 a3; mv a3 plain e; mv kept all; mv copy-r moved; ls e moved; ls a2 kept
        e:
        a
        a3
        plain

        moved:
        a
        b
        l
        ! ls: a2: No such file or directory
        ! ls: kept: No such file or directory
        [1]
        $ mv missing x; mv b nowhere/b
        ! mv: can't rename 'missing': No such file or directory
        ! mv: can't rename 'b': No such file or directory
        [1]
        $ mv moved moved/below
        ! mv: can't rename 'moved': Invalid argument
        [1]
        $ mv all all 2> /dev/null; cat all
        a
        $ mkdir -p full/moved/x; mv moved full
        ! mv: can't rename 'moved': Directory not empty
        [1]
        $ chmod 666 moved/a; mv moved /dev/away; stat -c '%a %F' /dev/away/a /dev/away/l; ls moved
        666 regular file
        777 symbolic link
        ! ls: moved: No such file or directory
        [1]
        """
      # Removing
      And a shell in "box" gives this transcript:
        """
        $ rm all deref; rm -f all broken; rm dirlink; ls -d d; ls all broken
        d
        ! ls: all: No such file or directory
        ! ls: broken: No such file or directory
        [1]
        $ rm missing
        ! rm: can't remove 'missing': No such file or directory
        [1]
        $ rm d
        ! rm: 'd' is a directory
        [1]
        $ rmdir d; rmdir private missing; rmdir b; ls private
        ! rmdir: 'd': Directory not empty
        ! rmdir: 'missing': No such file or directory
        ! rmdir: 'b': Not a directory
        ! ls: private: No such file or directory
        [1]
        $ rm -r copy-R; rm -Rf copy-a none; ln -s ../d copy-rL/out; rm -rf copy-rL/; ls d; echo copy*
        x
        copy*
        """
      # Listing
      And a shell in "box" gives this transcript:
        """
        $ mkdir -p top/sub/deep; cd top; echo hello > b.txt; touch .dot sub/c.txt; ln -s b.txt link; ln -s sub way
        $ cd top; ls; ls -1 sub; ls -A | head -n 1; ls -a sub; ls way; ls -d sub; ls b.txt
        b.txt
        link
        sub
        way
        c.txt
        deep
        .dot
        .
        ..
        c.txt
        deep
        c.txt
        deep
        sub
        b.txt
        $ cd top; ls -Ad .dot; ls -L way; ls -d way/
        .dot
        c.txt
        deep
        way/
        $ cd top; ls sub sub/deep
        sub:
        c.txt
        deep

        sub/deep:
        $ ls missing
        ! ls: missing: No such file or directory
        [1]
        $ cd top; chown 7:8 b.txt; { ls -n b.txt link way; ls -nL link; } | sed -E 's/[A-Z][a-z]{2} [ 0-9]{2} [0-9]{2}:[0-9]{2}/DATE/'
        -rw-r--r--    1 7        8                6 DATE b.txt
        lrwxrwxrwx    1 0        0                5 DATE link -> b.txt
        lrwxrwxrwx    1 0        0                3 DATE way -> sub
        -rw-r--r--    1 7        8                6 DATE link
        $ cd top; ls -l way/ | cut -c1-10 | sed 's/^total.*/total/'; ls -ld sub | cut -c1-10
        total
        -rw-r--r--
        drwxr-xr-x
        drwxr-xr-x
        $ cd top; stat -c '%n %s %F %a %A %u %g' b.txt link; stat -L -c '%s %F' link; stat -c '%F %A' sub /dev/null /tmp
        b.txt 6 regular file 644 -rw-r--r-- 7 8
        link 5 symbolic link 777 lrwxrwxrwx 0 0
        6 regular file
        directory drwxr-xr-x
        character special file crw-rw-rw-
        directory drwxrwxrwt
        $ stat top/b.txt | grep -E 'File|Uid'
          File: top/b.txt
        Access: (0644/-rw-r--r--)  Uid: (    7/ UNKNOWN)   Gid: (    8/ UNKNOWN)
        $ stat missing
        ! stat: can't stat 'missing': No such file or directory
        [1]
        $ find top | sort; cd top/sub; find | sort
        top
        top/.dot
        top/b.txt
        top/link
        top/sub
        top/sub/c.txt
        top/sub/deep
        top/way
        .
        ./c.txt
        ./deep
        $ find top -name '*.txt' | sort; find top -type d | sort; find top/ -type l | sort; find top -maxdepth 1 -type f | sort; find top/sub/deep top/link -maxdepth 0
        top/b.txt
        top/sub/c.txt
        top
        top/sub
        top/sub/deep
        top/link
        top/way
        top/.dot
        top/b.txt
        top/sub/deep
        top/link
        $ cd top/sub; find -type f; find missing
        ./c.txt
        ! find: missing: No such file or directory
        [1]
        """
      # Archives
      And a shell in "box" gives this transcript:
        """
        $ mkdir -p src/in src/empty out1 out2 out3; echo one > src/in/f; echo two > src/g; chmod 750 src/g; touch src/nothing
        $ tar cf x.tar src; tar -xf x.tar -C out1; find out1 | sort; cat out1/src/in/f; stat -c '%a %s' out1/src/g out1/src/nothing
        out1
        out1/src
        out1/src/empty
        out1/src/g
        out1/src/in
        out1/src/in/f
        out1/src/nothing
        one
        750 4
        644 0
        $ tar -c -C src in/f g | tar x -C out2; find out2 -type f | sort
        out2/g
        out2/in/f
        $ tar cf - /task/src/g 2> /dev/null | (cd out3; tar xf -); find out3 -type f
        out3/task/src/g
        $ chmod 700 src/in/f; tar c src/in | tar -x -f - -C out3; stat -c %a out3/src/in/f; echo new > src/in/f; tar cf y.tar src/in/f; tar xf y.tar -C out3; cat out3/src/in/f
        700
        new
        $ tar xf missing.tar
        ! tar: can't open 'missing.tar': No such file or directory
        [1]
        """
      # Modes and owners
      And a shell in "box" gives this transcript:
        """
        $ touch m; for mode in 0 751 04644 2755 1666 7777 a= u+rw g+r,o+x ug+x go-rx u=r +x +w a+w -x =r u+s,g+s +t a-s; do chmod $mode m; stat -c "$mode %a %A" m; done
        0 0 ----------
        751 751 -rwxr-x--x
        04644 4644 -rwSr--r--
        2755 2755 -rwxr-sr-x
        1666 1666 -rw-rw-rwT
        7777 7777 -rwsrwsrwt
        a= 0 ----------
        u+rw 600 -rw-------
        g+r,o+x 641 -rw-r----x
        ug+x 751 -rwxr-x--x
        go-rx 700 -rwx------
        u=r 400 -r--------
        +x 511 -r-x--x--x
        +w 711 -rwx--x--x
        a+w 733 -rwx-wx-wx
        -x 622 -rw--w--w-
        =r 444 -r--r--r--
        u+s,g+s 6444 -r-Sr-Sr--
        +t 7444 -r-Sr-Sr-T
        a-s 1444 -r--r--r-T
        $ chmod 8 m; chmod u+q m; chmod zu+x m; chmod 644x m; chmod 644 missing
        ! chmod: invalid mode '8'
        ! chmod: invalid mode 'u+q'
        ! chmod: invalid mode 'zu+x'
        ! chmod: invalid mode '644x'
        ! chmod: missing: No such file or directory
        [1]
        $ chmod -R 700 top/sub; chmod 711 top; chmod -R a+X top/sub/deep; stat -c %a top top/b.txt top/sub top/sub/c.txt top/sub/deep
        711
        644
        700
        700
        711
        $ ln -s ../../m top/sub/out; chmod 600 m; chmod -R 755 top/sub; stat -c %a m
        600
        $ for owner in 12:34 56 :78; do chown $owner m; stat -c %u:%g m; done; chgrp 90 m; stat -c %u:%g m; chown -R 5:6 src; stat -c %u:%g src/in/f
        12:34
        56:34
        56:78
        56:90
        5:6
        $ chown stranger m; chgrp 1x m; chown x1 m
        ! chown: unknown user stranger
        ! chgrp: unknown group 1x
        ! chown: unknown user x1
        [1]
        $ mkdir group; chown :9 group; chmod g+s group; mkdir group/d; touch group/f; stat -c '%g %a' group/d group/f
        9 2755
        9 644
        $ printf 'root:x:0:0:root:/root:/bin/sh\nnobody:x:65534:65534:nobody:/home:/bin/sh\n' > /etc/passwd; printf 'root:x:0:\nnobody:x:65534:\n' > /etc/group
        $ chown nobody:root m; stat -c '%u %g %U %G' m; ls -l m | cut -c17-33; ls -n m | cut -c17-26; whoami; id -un; id -gn; id -u; id | cut -d' ' -f1,2
        65534 0 nobody root
        nobody   root    
        65534    0
        root
        root
        root
        0
        uid=0(root) gid=0(root)
        """
