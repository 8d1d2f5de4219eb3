check: consistency
given:
  row: {evidence: "[a.js:2, b.ts:2]", detector_re: "'#1'"}
cases:
  a script and a typed script choose apart:
    files:
      a.js: |

        f({ color: «'#123'→theme.ink» });
      b.ts: |

        f({ color: «'#123'→theme.pen» });
    gives: FAIL split
  one colour in two spellings is swapped apart:
    files:
      a.js: |

        f({ color: «'#123'→theme.ink» });
      b.ts: |

        f({ color: «'#112233'→theme.pen» });
    gives: FAIL split
  one name stands for two imports:
    files:
      a.js: |
        import { ink } from './theme';
        f({ color: «'#123'→ink» });
      b.ts: |
        import { pen as ink } from './theme';
        f({ color: «'#123'→ink» });
    gives: FAIL split
  two imported objects have a member of one name:
    files:
      a.js: |
        import { light } from './theme';
        f({ color: «'#123'→light.ink» });
      b.ts: |
        import { dark } from './theme';
        f({ color: «'#123'→dark.ink» });
    gives: FAIL split
  one token is imported in two ways:
    files:
      a.js: |
        import * as theme from './theme';
        f({ color: «'#123'→theme.ink» });
      b.ts: |
        import { ink } from './theme';
        f({ color: «'#123'→ink» });
    gives: PASS
  two properties differ only in their fallback:
    files:
      a.js: |

        f({ color: '«#123→var(--ink, red)»' });
      b.ts: |

        f({ color: '«#123→var(--pen, red)»' });
    gives: FAIL split
  two classes have a member of one name:
    row: {evidence: "[a.py:2, b.py:2]"}
    files:
      a.py: |
        from theme import Light
        f(color=«'#123'→Light.INK»)
      b.py: |
        from theme import Dark
        f(color=«'#123'→Dark.INK»)
    gives: FAIL split
