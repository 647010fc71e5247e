@custom-resources
Feature: Each spelling that CEL and the formats know
  Where a function takes several types or a format several spellings, each is tried beside its nearest miss.

  @CRD-2210
  Rule: CEL's functions take each type and each spelling that they are declared for

    @since:1.34
    Scenario: Lists of each ordered type are ordered, and literals and texts are read
      Then these CEL expressions give:
        | expression                                                                                           | result                       |
        | [[2, 1].min(), [1, 2].max()]                                                                         | [1, 2]                       |
        | [[2u, 1u].min(), [1u, 2u].max()]                                                                     | [1u, 2u]                     |
        | [[2.0, 1.0].min(), [1.0, 2.0].max()]                                                                 | [1.0, 2.0]                   |
        | [[true, false].min(), [false, true].max()]                                                           | [false, true]                |
        | [timestamp(1), timestamp(2)].max()                                                                   | timestamp(2)                 |
        | [[1u, 1u].isSorted(), [2.0, 1.0].isSorted()]                                                         | [true, false]                |
        | [1u < 2.0, 1.0 < 2u, 1.0 <= 1, 2u >= 3]                                                              | [true, true, true, false]    |
        | [timestamp(1) <= timestamp(1), duration('1s') >= duration('2s')]                                     | [true, false]                |
        | [size(b'ab'), b'ab'.size(), {1: 1}.size(), [1].size()]                                               | [2, 2, 1, 1]                 |
        | [string(true), string(1u), string(duration('1s'))]                                                   | ['true', '1', '1s']          |
        | [[1.5, 2.0].sum(), [1.5].filter(n, false).sum()]                                                     | [3.5, 0.0]                   |
        | [].map(n, n.size).size()                                                                             | 0                            |
        | [1e1, 1e+01, 10E-01, .5e1, 0.5E+01]                                                                  | [10.0, 10.0, 1.0, 5.0, 5.0]  |
        | [0xabcdef, 0x09]                                                                                     | [11259375, 9]                |
        | [1][0]-1                                                                                             | 0                            |
        | 2.0+1.0                                                                                              | 3.0                          |
        | [quantity('1').isInteger(), quantity('1n').isInteger(), quantity('1000000u').isInteger()]            | [true, false, false]         |
        | [quantity('1.5G').asInteger(), quantity('1.5e10').asInteger()]                                       | [1500000000, 15000000000]    |
        | [quantity('99999999999Ki').isInteger(), quantity('100000000000Ki').isInteger()]                      | [true, false]                |
        | [quantity('+0099Ti').isInteger(), quantity('1Pi').isInteger()]                                       | [true, false]                |
        | [timestamp(0).getHours('-01:00'), timestamp(0).getHours('+01:00')]                                   | [23, 1]                      |
        | timestamp(0).getMinutes('Asia/Kolkata')                                                              | 30                           |
        | timestamp('1970-01-01T19:59:00+19:59')                                                               | timestamp(0)                 |
        | duration('0.000000001s') + duration('-1.25ms')                                                       | duration('-1249999ns')       |
        | [bool('1'), bool('true'), bool('0')]                                                                 | [true, true, false]          |
        | [double('1e10'), double('.125'), double('12.')]                                                      | [10000000000.0, 0.125, 12.0] |
        | [string(1e-10), string(1e100)]                                                                       | ['1e-10', '1e+100']          |
        | semver('v01.02.03-v1', true)                                                                         | semver('1.2.3-v1')           |
        | [isSemver('v1.0.0'), isSemver('1.0.0-01'), isSemver('1.0.0-0a')]                                     | [false, false, true]         |
        | ip('255.255.255.255').isGlobalUnicast() \|\| ip('ff0e::1').isGlobalUnicast()                         | false                        |
        | [ip('::1').isLoopback(), ip('fe80::1').isLinkLocalUnicast(), ip('224.0.1.1').isLinkLocalMulticast()] | [true, true, false]          |

  @CRD-2211 @detail
  Rule: A duration's unit is a known word, or starts with one, and any other word is left out of the sum

    Scenario: Words hold a unit at their end or at their start
      Then these CEL expressions give:
        | schema                           | self                           | expression | result                |
        | {type: string, format: duration} | 1s 2 xs 2 sx                   | self       | duration('1s')        |
        | {type: string, format: duration} | 1s 2 xm 2 mx                   | self       | duration('1s')        |
        | {type: string, format: duration} | 1s 2 xh 2 hx 2 hrs             | self       | duration('1s')        |
        | {type: string, format: duration} | 1s 2 xd 2 dx                   | self       | duration('1s')        |
        | {type: string, format: duration} | 1s 2 xw 2 wx 2 wks             | self       | duration('1s')        |
        | {type: string, format: duration} | 1 hour 1 day 12  secs          | self       | duration('25h12s')    |
        | {type: string, format: duration} | 1 milli 2 micros 3 nanoseconds | self       | duration('1002003ns') |
        | {type: string, format: duration} | 1ms 2 us 3 ns 4 µs             | self       | duration('1006003ns') |

  @CRD-2212 @detail
  Rule: A checked format takes the whole text, in each of its spellings

    Scenario: Texts differ from a valid one in one place
      Given the custom kind Widget is defined with:
        """
        spec:
          properties:
            byte: {type: array, items: {type: string, format: byte}}
            cidr: {type: array, items: {type: string, format: cidr}}
            time: {type: array, items: {type: string, format: datetime}}
            span: {type: array, items: {type: string, format: duration}}
            email: {type: array, items: {type: string, format: email}}
            colour: {type: array, items: {type: string, format: hexcolor}}
            uuid3: {type: array, items: {type: string, format: uuid3}}
            uuid4: {type: array, items: {type: string, format: uuid4}}
            uuid5: {type: array, items: {type: string, format: uuid5}}
        """
      Then these requests, one after another, get these answers:
        | request         | with                                                                                                                                             | answer | causes                                                                                                               |
        | POST Widget "a" | spec: {byte: [YQ==, YWI=, Y===, YWI], cidr: [192.0.2.0/32, 192.0.2.0/33, 192.0.2.0/8x, a/1]}                                                     | 422    | spec.cidr[1], spec.cidr[2], spec.cidr[3], spec.byte[2], spec.byte[3]                                                 |
        | POST Widget "a" | spec: {time: ["2024-01-01T23:59:59+01:30", "2024-01-01T24:00:00Z", "2024-01-01T00:60:00Z", "2024-01-01T00:00:00.Z", "2024-01-01T00:00:00+1:30"]} | 422    | spec.time[1], spec.time[2], spec.time[3], spec.time[4]                                                               |
        | POST Widget "a" | spec: {span: ["0", 1 d, 2  w, 3ns, "1", d, 1 x, 1 sx], email: [a@b, "@b", a b@c], colour: ["#abcdef", "#abcd", "#ggg"]}                          | 422    | spec.span[4], spec.span[5], spec.span[6], spec.span[7], spec.colour[1], spec.colour[2], spec.email[1], spec.email[2] |
        | POST Widget "a" | spec: {uuid3: [123e4567-e89b-32d3-0456-426614174000, 123e4567-e89b-42d3-a456-426614174000]}                                                      | 422    | spec.uuid3[1]                                                                                                        |
        | POST Widget "a" | spec: {uuid4: [123e4567-e89b-42d3-8456-426614174000, 123e4567-e89b-42d3-c456-426614174000]}                                                      | 422    | spec.uuid4[1]                                                                                                        |
        | POST Widget "a" | spec: {uuid5: [123e4567-e89b-52d3-B456-426614174000, 123e4567-e89b-52d3-7456-426614174000]}                                                      | 422    | spec.uuid5[1]                                                                                                        |
