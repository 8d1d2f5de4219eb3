# Valid syntax that a grammar lacks. A file that does not parse is read again with these places painted over, byte
# for byte. Tokens are taken from the original text, so an edit to such a place is still seen.
#
# `at` is a regex, and its first group is painted with the character `paint`. With `only`, just that character of the
# group is. A match in which the regex `unless` is found stays as it is.

script:
  # Variance, as in `<in out T>`, perhaps after a comment.
  - {at: '[<,](?:\s|//.*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*((?:in +out|in|out) +)[A-Z_$]', paint: " "}
  - {at: 'export +(type +)\*', paint: " "}
  # An imported type as a type argument, or as the element of an array.
  - {at: '<(?:typeof )?(import\([^)]*\))[>.]', paint: _}
  - {at: '\b(import\([^)]*\))\.[A-Z][\w.]*(?:<.*>)?\[\]', paint: _}
  # An ampersand that starts no entity, in a JSX attribute or in JSX text. Where the pattern takes code for text,
  # `|` is as valid as `&` was.
  - {at: '\w="([^"\n]*&[^"\n]*)"', only: "&", paint: _}
  - {at: '[A-Za-z0-9](&)[A-Za-z0-9_]+=', paint: _}
  - {at: '[^=][>}]([^<>{}|&]*&[^<>{}|]*)[<{]', only: "&", paint: "|"}
  # A generic call signature, after a member that ends in no semicolon.
  - {at: '[:)][^\n/]*[\w>\])][ \t]*(?://.*)?\r?\n(?:\s|//.*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*([ \t])<(?:const )?[A-Z].*>\(', paint: ";"}
  # Import phases, and the attributes of a re-export.
  - {at: '\bimport +((?:defer|source) +)(?:\*|[\w$]+ +from\b)', paint: " "}
  - {at: '\bimport(\.(?:defer|source))\(', paint: " "}
  - {at: '\bexport\s[^;"'']*\bfrom *["''][^"''\n]*["'']( *with *\{[^{}]*\})', paint: " "}
  - {at: '\b(accessor +)[#A-Za-z_$][\w$]*[!?]? *[=:;]', paint: " "}
  - {at: '\bfor *(?:await *)?\(((?:await +)?using +)[\w$]+ +of\b', paint: " "}
python:
  # 3.13: the defaults of type parameters.
  - {at: '\b(?:class|def|type) +\w+ *(\[(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])*\])', only: "=", paint: ","}
  # 3.15: lazy imports, and unpacking in a dictionary comprehension.
  - {at: '(?m)^[ \t]*lazy( )(?:import|from) ', paint: ";"}
  - {at: '\{\s*(\*\*)[^{},]*\sfor\s', paint: " "}
go:
  # 1.26: `new` of an expression. The grammar takes only a type there, and takes no type in any other call.
  - {at: '\b(new)\(\s*\S{0,10}', unless: '^new\(\s*\**(?:\[|<-|(?:map|chan|struct|func|interface)\b)', paint: _}
  # 1.27: generic methods.
  - {at: '(?m)^func \([^()]*\) \w+(\[(?:[^\[\]]|\[[^\[\]]*\])*\])\(', paint: " "}
rust:
  # `try` is a keyword to the grammar, and was a macro to Rust 2015.
  - {at: '\btr(y)!', paint: _}
  - {at: '\b(safe +)(?:fn|static)\b', paint: " "}
java:
  # 25: module imports, and statements before a call to another constructor.
  - {at: '\bimport +(module +)\w', paint: " "}
  - {at: '[;}](?:\s|//.*\n)*(super|this)\(', paint: _}
  # 21: patterns with a modifier or a qualified record.
  - {at: '\bcase +(final +)', paint: " "}
  - {at: '\b(?:case|instanceof) +((?:\w+\.)+)[A-Z]\w*\(', only: ".", paint: _}
