# The words that `unfinished` goes by in every language. Each language's own are in languages/NAME.yaml.

# Files that quote other files, and so may hold a conflict or an elision on purpose.
quoting_files: ["*.patch", "*.diff", "*.rej", "*.orig", "*.out", "*.stdout", "*.stderr", "*.expected"]
# Configs, though `paths.yaml` classes them with data.
config_files: ["*.json"]
# The start of a shell's here-document, which is a string.
here_document: '<<[-~]? *["'']?[A-Z_]+\b'

# A comment that stands in for code. The patterns see its words in lower case, with one space between them.
elision:
  # It has one of these, or else an ellipsis. They spare most commits the patterns.
  hints: [unchanged, same, rest, remain, existing, omitted, brevity, before, previous, original, stay, other, truncated, snip,
    change, keep, untouched, elided]
  # It speaks of what is not shown,
  rest: '^(?:(?:the|all|any|keep|leave|and|your|plus) )*(?:rest|remainder|remaining|others?|existing|previous|original|everything|all|more|same)\b'
  # which is code,
  code: '\b(?:code|functions?|funcs?|methods?|file|module|class(?:es)?|implementations?|impl|logic|imports|exports|tests?|cases|config|configuration|settings|body|components?|routes|handlers|helpers|definitions|script|lines|jobs|steps|dependencies|styles|rules|content|validation|checks|branches)\b'
  # and ends by saying that this is kept.
  kept: '\b(?:unchanged|unmodified|untouched|the same|same as \w+|as (?:before|above|is|it (?:is|was)|they (?:are|were))|omitted|elided|truncated|not shown|for brevity|no changes?|(?:goes|go|continues?|remains?|stays?) here)(?: (?:here|below|above|as before|from \w+(?: \w+)?|for brevity))?$'
  # Or all of it is one of these.
  whole: '^(?:keep |the |your )*(?:(?:rest|remainder) of (?:the |this |your )?(?:\w+ )?(?:code|file|function|method|class|module|implementation|logic|component|tests?|config)|(?:existing|previous|original|remaining|unchanged) (?:code|implementation|logic|methods|functions))(?: here)?$|^(?:(?:the )?rest |everything else |(?:\w+ )?(?:code|body|implementation) )?(?:is |stays |remains )?(?:unchanged|the same|same as before|omitted)(?: for brevity)?$'
  # A longer comment explains something.
  most_words: 12

# In the name of a test, what says that running to the end is all that it checks.
smoke_test: '(?:^|-)(?:smoke|compiles?|builds?|imports?|importable|types?|typing|typecheck|infer\w*|races?|concurren\w+|deadlock|bench\w*|perf\w*|noop|no-op|loads|runs|safe|safely|idempotent|gracefully|(?:no|not|never|without|doesnt|dont|t|cannot)-(?:\w+-)?(?:throw|rais|panic|crash|error|fail|exception|hang|block|warn|leak|overflow)\w*)(?:-|$)'
# The name of a call that may check something.
checking_call: '(?i)assert|expect|verif|check|should|must|require|ensure|validate|compare|snapshot|raises|throws|fail|test|equal|match|golden|approv'

# The words of a result that says nothing, and a statement that only marks a parameter as used.
empty_values: ["0", "false", "False", "true", "True", "null", None, nil, undefined, Ok, Default, default, String, Vec, vec, new,
  Optional, empty, List, Map, of, Collections, emptyList, emptyMap, Promise, resolve, as, any, string]
unused_parameter: '^(?:let )?_(?:, _)* = \w+(?:, \w+)*;?$|^void \w+;?$|^del \w+(?:, \w+)*$'

# A test that makes a mock has one of these, in any letter case.
mock_hints: [mock, ".fn", stub, spy, patch, fake, autospec]
# A statement that only tells a mock what to say, or asks it what it was told.
mock_set_up: '^(?:Mockito\.)?(?:when|given|doReturn|verify)\('
