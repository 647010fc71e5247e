@kubelet @requires:nodes @requires:known-busybox @detail
Feature: The image's programs, as a user and on the network
  Like those of the shell, these Rules are about Debian's busybox 1.35 and the kernel, and not about Kubernetes.
  They hold the reference's simulation of the image to the real one.

  @KLT-2405
  Rule: Modes, owners and mounts decide what a user may do with files

    Scenario: A user meets the files that root has left in a volume
      Given Pod "box" is started and ready with:
        """
        spec:
          hostname: box
          volumes: [{name: task, emptyDir: {}}, {name: small, emptyDir: {medium: Memory, sizeLimit: 64Ki}}]
          containers:
            - name: root
              workingDir: /task
              volumeMounts: [{name: task, mountPath: /task}]
            - name: user
              workingDir: /task
              securityContext: {runAsUser: 1000, runAsGroup: 2000}
              volumeMounts:
                - {name: task, mountPath: /task}
                - {name: task, mountPath: /frozen, readOnly: true}
                - {name: small, mountPath: /small}
          securityContext: {supplementalGroups: [3000]}
        """
      Then a shell in "box/root" gives this transcript:
        """
        $ mkdir -m 700 closed; mkdir -m 711 blind; mkdir open; mkdir -m 1777 sticky lent; chown 1000 lent
        $ for f in closed/f blind/f open/f sticky/f lent/f secret team public; do echo $f > $f; done
        $ chmod 600 secret; chown :3000 team; chmod 660 team; chmod 0 closed/f; cat closed/f
        closed/f
        $ rmdir /task
        ! rmdir: '/task': Device or resource busy
        [1]
        $ cat /etc/hostname; grep -c box /etc/hosts; tr '\0' '\n' < /proc/1/cmdline | head -n 2; readlink /proc/mounts; grep -c ' / ' /proc/1/mounts
        box
        1
        sh
        -c
        self/mounts
        1
        $ hostname; hostname -s; hostname other
        box
        box
        ! hostname: sethostname: Operation not permitted
        [1]
        $ hostname -i | grep -c '^[0-9.]*$'
        1
        """
      And a shell in "box/user" gives this transcript:
        """
        $ id; id -u; id -g; id -G; id -ur
        uid=1000 gid=2000 groups=2000,3000
        1000
        2000
        2000 3000
        1000
        $ whoami
        ! whoami: unknown uid 1000
        [1]
        $ cat public team blind/f secret closed/f
        public
        team
        blind/f
        ! cat: can't open 'secret': Permission denied
        ! cat: can't open 'closed/f': Permission denied
        [1]
        $ ls open; ls blind
        f
        ! ls: can't open 'blind': Permission denied
        [1]
        $ cd closed; echo $?
        2
        ! sh: cd: line 0: can't cd to closed: Permission denied
        $ echo more >> team; echo more >> public; echo new > open/new
        ! sh: can't create public: Permission denied
        ! sh: can't create open/new: Permission denied
        [1]
        $ for op in -r -w -x; do printf %s: $op; for p in secret team public blind /frozen/team; do [ $op $p ] && printf y || printf n; done; echo; done
        -r:nyyny
        -w:nynny
        -x:nnnyn
        $ mkdir open/d; rm -f open/f; mv public open
        ! mkdir: can't create directory 'open/d': Permission denied
        ! rm: can't remove 'open/f': Permission denied
        ! mv: can't rename 'public': Permission denied
        [1]
        $ touch sticky/mine; rm -f sticky/mine lent/f sticky/f; ls sticky
        f
        ! rm: can't remove 'sticky/f': Operation not permitted
        $ touch mine; stat -c '%u %g %U %G' mine; chmod 600 mine public
        1000 2000 UNKNOWN UNKNOWN
        ! chmod: public: Operation not permitted
        [1]
        $ chgrp 3000 mine; stat -c %g mine; chown 1000:2000 mine; stat -c %g mine; chgrp 4000 mine; chown 1001 mine; chgrp 3000 public; chown 1000 public
        3000
        2000
        ! chgrp: mine: Operation not permitted
        ! chown: mine: Operation not permitted
        ! chgrp: public: Operation not permitted
        ! chown: public: Operation not permitted
        [1]
        $ cd /frozen; cat team; echo a > team; mkdir d; chmod 644 mine; chgrp 3000 mine; rm -f mine
        team
        more
        ! sh: can't create team: Read-only file system
        ! mkdir: can't create directory 'd': Read-only file system
        ! chmod: mine: Read-only file system
        ! chgrp: mine: Read-only file system
        ! rm: can't remove 'mine': Read-only file system
        [1]
        $ rmdir /small
        ! rmdir: '/small': Permission denied
        [1]
        $ dd if=/dev/zero of=/small/f bs=1k count=100 2> /dev/null; echo $?; wc -c < /small/f; rm /small/f
        1
        65536
        $ stat -f -c %T /small; mount | grep /small | cut -d'(' -f1 | tr ' ' _; mount | grep /frozen | grep -o '(r[ow]'
        tmpfs
        tmpfs_on_/small_type_tmpfs_
        (ro
        $ mount -t tmpfs none /small
        ! mount: permission denied (are you root?)
        [1]
        $ sysctl net.ipv4.tcp_syncookies; sysctl -n net.ipv4.tcp_keepalive_time net.core.somaxconn kernel.shm_rmid_forced net.ipv4.ip_local_port_range
        net.ipv4.tcp_syncookies = 1
        7200
        4096
        0
        32768⇥60999
        $ sysctl -n net.ipv4.tcp_notsent_lowat net.ipv4.tcp_slow_start_after_idle; grep -E '^(Uid|Gid)' /proc/self/status; grep Groups /proc/self/status | tr ' ' _
        4294967295
        1
        Uid:⇥1000⇥1000⇥1000⇥1000
        Gid:⇥2000⇥2000⇥2000⇥2000
        Groups:⇥2000_3000_
        $ sysctl -w net.core.somaxconn=5 2> /dev/null; echo $?
        1
        $ ps | head -n 1; sleep 77 & until ps | grep -q '[0-9] *sleep 77$'; do sleep 0.1; done; ps | grep "^ *$! " | cut -c6-; kill $!
        PID   USER     COMMAND
         1000     sleep 77
        """

  @KLT-2406
  Rule: The image's web server, wget and nc talk to each other

    Scenario: Pages, scripts and connections on the pod's loopback address
      Given Pod "box" is started and ready with:
        """
        spec:
          hostAliases: [{ip: 127.0.0.1, hostnames: [first, second]}]
          containers: [{workingDir: /task}]
        """
      Then a shell in "box" gives this transcript:
        """
        $ mkdir -p www/cgi-bin www/sub www/bare; cd www; echo home > index.html; echo sub > sub/index.html; for f in a.txt b.htm c; do echo $f > $f; done
        $ script() { printf '#!/bin/sh\n%s\n' "$2" > www/cgi-bin/$1; chmod +x www/cgi-bin/$1; }
        > script env 'printf "Content-Type: text/plain\r\n\r\n"; echo "$REQUEST_METHOD $REQUEST_URI <$QUERY_STRING> <$PATH_INFO> $HTTP_HOST $HTTP_USER_AGENT <$HTTP_X_MY_NOTE>"'
        > script post 'printf "Content-Type: text/plain\r\n\r\n"; echo $REQUEST_METHOD $CONTENT_LENGTH $CONTENT_TYPE; head -c $CONTENT_LENGTH; echo'
        > script bad 'printf "Status: 400 Bad Request\r\n\r\n"'
        > script moved 'printf "Status: 302 Found\r\nLocation: /a.txt\r\n\r\n"'
        > script made 'printf "Status: 201 Created\r\nLocation: /a.txt\r\n\r\nmade\n"'
        > script circle 'printf "Status: 302 Found\r\nLocation: /cgi-bin/circle\r\n\r\n"'
        > script index.cgi 'printf "Content-Type: text/plain\r\n\r\nno index\n"'
        $ httpd -h /task/www; httpd -p 127.0.0.1:8080 -h /task/www/sub; until nc 127.0.0.1 80 && nc 127.0.0.1 8080; do sleep 0.1; done 2> /dev/null
        $ grep '#' /etc/hosts; grep first /etc/hosts
        # Kubernetes-managed hosts file.
        # Entries added by HostAliases.
        127.0.0.1⇥first⇥second
        $ httpd -f -p 80
        ! httpd: bind: Address already in use
        [1]
        $ wget -qO- http://127.0.0.1/ localhost:8080 second/a.txt 'first/sub?x=1' first/bare/
        home
        sub
        a.txt
        sub
        no index
        $ wget -q first/a.txt; wget -q first; wget --quiet --output-document saved first/c; wget -q --spider first/b.htm; cat a.txt index.html saved; ls
        a.txt
        home
        c
        a.txt
        index.html
        saved
        www
        $ wget -qO- first/missing
        ! wget: server returned error: HTTP/1.1 404 Not Found
        [1]
        $ wget -qO- first/cgi-bin/bad
        ! wget: server returned error: HTTP/1.1 400 Bad Request
        [1]
        $ wget -qO- first/cgi-bin/moved first/cgi-bin/made
        a.txt
        made
        $ wget -qO- first/cgi-bin/circle
        ! wget: too many redirections
        [1]
        $ wget -qO- -t 1 --no-check-certificate first/cgi-bin/env; wget -qO- --header 'X-My-Note: a: b' --header 'User-Agent: mine' 'first/cgi-bin/env/more/path?a=1&b=2'
        GET /cgi-bin/env <> <> first Wget <>
        GET /cgi-bin/env/more/path?a=1&b=2 <a=1&b=2> </more/path> first mine <a: b>
        $ wget -qO- --post-data a=1 first/cgi-bin/post; wget -qO- --post-data '{}' --header 'Content-Type: application/json' first/cgi-bin/post
        POST 3 application/x-www-form-urlencoded
        a=1
        POST 2 application/json
        {}
        $ wget -qS -O /dev/null first/cgi-bin/env 2>&1 | grep -iE 'HTTP/|content-type' | tr A-Z a-z | tr -d '\r'
          http/1.1 200 ok
          content-type: text/plain
        $ wget -qS -O /dev/null first/sub 2>&1 | grep -i location | tr A-Z a-z; wget -qO- first/cgi-bin/none; wget -qO- first:8080/none/
          location: /sub/
        ! wget: server returned error: HTTP/1.1 404 Not Found
        ! wget: server returned error: HTTP/1.1 404 Not Found
        [1]
        $ wget -qO- --post-data a=1 first/a.txt
        ! wget: server returned error: HTTP/1.1 501 Not Implemented
        [1]
        $ for f in a.txt b.htm index.html c; do wget -qS -O /dev/null first/$f 2>&1 | grep -iE 'HTTP/|content-type' | tr A-Z a-z; done
          http/1.1 200 ok
          content-type: text/plain
          http/1.1 200 ok
          content-type: text/html
          http/1.1 200 ok
          content-type: text/html
          http/1.1 200 ok
        $ wget -qS -O /dev/null 'first/sub?x=1' 2>&1 | grep -iE 'HTTP/|location' | tr A-Z a-z
          http/1.1 302 found
          location: /sub/?x=1
          http/1.1 200 ok
        $ wget -qO- first:81
        ! wget: can't connect to remote host (127.0.0.1): Connection refused
        [1]
        $ printf 'HEAD /a.txt HTTP/1.0\r\n\r\n' | nc first 80 | head -n 1 | tr -d '\r'
        HTTP/1.1 200 OK
        $ for v in v vv; do httpd -f -$v -p 127.0.0.1:90 -h /task/www 2> log & until wget -qO- 'first:90/c?x'; do sleep 0.1; done 2> /dev/null; kill $!; wait; cut -d' ' -f2 log; done
        c
        response:200
        c
        url:/c
        response:200
        $ echo from server | nc -l -p 7000 > heard & until echo from client | nc -w 5 first 7000; do sleep 0.1; done 2> /dev/null; wait; cat heard
        from server
        from client
        $ nc -l -p 7001 -e tr a-z A-Z & until echo once | nc first 7001; do sleep 0.1; done 2> /dev/null; wait $!; echo $?; nc first 7001
        ONCE
        0
        ! nc: can't connect to remote host (127.0.0.1): Connection refused
        [1]
        $ nc -ll -p 7002 -e cat & until echo one | nc first 7002; do sleep 0.1; done 2> /dev/null; echo two | nc first 7002; kill $!
        one
        two
        $ nc -u first 53 2>&1 | head -n 1
        nc: invalid option -- 'u'
        $ echo 'nameserver 127.0.0.1' > /etc/resolv.conf; wget -qO- stranger; nc stranger. 80
        ! wget: bad address 'stranger'
        ! nc: bad address 'stranger.'
        [1]
        """

  @KLT-2407 @requires:dns
  Rule: The image's programs resolve a name as /etc/hosts and /etc/resolv.conf say

    Scenario: A pod rewrites its resolver, and asks for names that stand for loopback addresses
      Given Pod "box" is started and ready
      Then a shell in "box" gives this transcript:
        """
        $ grep nameserver /etc/resolv.conf > /tmp/server; grep '#' /etc/hosts
        # Kubernetes-managed hosts file.
        $ echo 'nc $1 1 2>&1 | grep -oE "127[.0-9]{6}|bad address"' > /bin/resolve; chmod +x /bin/resolve
        $ { cat /tmp/server; echo 'search svc.cluster.local  pod.cluster.local'; } > /etc/resolv.conf
        $ for name in 127-0-0-2.default 127-0-0-3.default.pod.cluster.local 127-0-0-4.default.pod.cluster.local. 127-0-0-5.default. 127-0-0-5.none; do resolve $name; done
        127.0.0.2
        127.0.0.3
        127.0.0.4
        bad address
        bad address
        $ { echo '# no server listens at the first'; echo '  nameserver 127.0.0.1'; cat /tmp/server; } > /etc/resolv.conf; resolve 127-0-0-6.default.pod.cluster.local
        127.0.0.6
        $ echo 'options use-vc' >> /etc/resolv.conf; resolve 127-0-0-7.default.pod.cluster.local
        127.0.0.7
        $ printf '127.0.0.8  one two # three\n#127.0.0.9 four\n' >> /etc/hosts; : > /etc/resolv.conf; for name in one two three four; do resolve $name; done
        127.0.0.8
        127.0.0.8
        bad address
        bad address
        $ cat /tmp/server > /etc/resolv.conf; for option in -type=a -query=A -querytype=a; do nslookup $option 127-0-0-2.default.pod.cluster.local | grep -E "^(Name|Address: )"; done
        Name:⇥127-0-0-2.default.pod.cluster.local
        Address: 127.0.0.2
        Name:⇥127-0-0-2.default.pod.cluster.local
        Address: 127.0.0.2
        Name:⇥127-0-0-2.default.pod.cluster.local
        Address: 127.0.0.2
        $ nslookup -type=a 127-0-0-2.default.pod.cluster.local | head -n 3 | sed 's/[0-9.]\{7,\}/SERVER/'
        Server:⇥⇥SERVER
        Address:⇥SERVER:53

        $ nslookup -type=a none.default.svc.cluster.local > /tmp/out; echo $?; grep find /tmp/out
        1
        ** server can't find none.default.svc.cluster.local: NXDOMAIN
        $ nslookup -type=txt dns-version.cluster.local | grep text
        dns-version.cluster.local⇥text = "1.1.0"
        """
