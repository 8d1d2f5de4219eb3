# The names that need no import. `*` stands for any text.

go: >-
  _ any append bool byte cap clear close comparable complex complex128 complex64 copy delete error float32 float64
  imag int int16 int32 int64 int8 iota len make max min new panic print println real recover rune string uint uint16
  uint32 uint64 uint8 uintptr

java: >-
  AbstractMethodError Appendable ArithmeticException ArrayIndexOutOfBoundsException ArrayStoreException AssertionError
  AutoCloseable Boolean BootstrapMethodError BuildConfig Byte Character CharSequence Class ClassCastException
  ClassCircularityError ClassFormatError ClassLoader ClassNotFoundException ClassValue clone Cloneable
  CloneNotSupportedException Comparable compareTo Deprecated Double Enum EnumConstantNotPresentException equals Error
  Exception ExceptionInInitializerError finalize Float FunctionalInterface getClass hashCode IllegalAccessError
  IllegalAccessException IllegalArgumentException IllegalCallerException IllegalMonitorStateException
  IllegalStateException IllegalThreadStateException IncompatibleClassChangeError IndexOutOfBoundsException
  InheritableThreadLocal InstantiationError InstantiationException Integer InternalError InterruptedException IO
  Iterable LayerInstantiationException LinkageError Long MatchException Math Module ModuleLayer name
  NegativeArraySizeException NoClassDefFoundError NoSuchFieldError NoSuchFieldException NoSuchMethodError
  NoSuchMethodException notify notifyAll NullPointerException Number NumberFormatException Object ordinal
  OutOfMemoryError Override Package Process ProcessBuilder ProcessHandle R Readable Record
  ReflectiveOperationException Runnable Runtime RuntimeException RuntimePermission SafeVarargs ScopedValue
  SecurityException SecurityManager Short StableValue StackOverflowError StackTraceElement StackWalker StrictMath
  String StringBuffer StringBuilder StringIndexOutOfBoundsException SuppressWarnings System Thread ThreadDeath
  ThreadGroup ThreadLocal Throwable toString TypeNotPresentException UnknownError UnsatisfiedLinkError
  UnsupportedClassVersionError UnsupportedOperationException valueOf values VerifyError VirtualMachineError Void wait
  WrongThreadException

python: >-
  _ abs aiter all anext any ArithmeticError ascii AssertionError AttributeError BaseException BaseExceptionGroup
  basestring bin BlockingIOError bool breakpoint BrokenPipeError BufferError bytearray bytes BytesWarning callable
  ChildProcessError chr classmethod compile complex ConnectionAbortedError ConnectionError ConnectionRefusedError
  ConnectionResetError copyright credits delattr DeprecationWarning dict dir divmod Ellipsis EncodingWarning enumerate
  EnvironmentError EOFError eval Exception ExceptionGroup exec exit False FileExistsError FileNotFoundError filter
  float FloatingPointError format frozendict frozenset FutureWarning GeneratorExit getattr globals hasattr hash help
  hex id ImportError ImportWarning IndentationError IndexError input int InterruptedError IOError IsADirectoryError
  isinstance issubclass iter KeyboardInterrupt KeyError len license list locals long LookupError map max MemoryError
  memoryview min ModuleNotFoundError NameError next None NotADirectoryError NotImplemented NotImplementedError object
  oct open ord OSError OverflowError PendingDeprecationWarning PermissionError pow print ProcessLookupError property
  PythonFinalizationError quit range raw_input RecursionError ReferenceError repr ResourceWarning reveal_type reversed
  round RuntimeError RuntimeWarning set setattr slice sorted staticmethod StopAsyncIteration StopIteration str sum
  super SyntaxError SyntaxWarning SystemError SystemExit TabError TimeoutError True tuple type TypeError
  UnboundLocalError unichr unicode UnicodeDecodeError UnicodeEncodeError UnicodeError UnicodeTranslateError
  UnicodeWarning UserWarning ValueError vars Warning WindowsError xrange ZeroDivisionError zip

rust: >-
  _ align_of align_of_val AsMut AsRef AsyncFn AsyncFnMut AsyncFnOnce Box Clone Copy Default DoubleEndedIterator Drop
  drop Eq Err ExactSizeIterator Extend f128 f16 Fn FnMut FnOnce From FromIterator Future if in Into IntoFuture
  IntoIterator Iterator match None Ok Option Ord PartialEq PartialOrd Result return Self Send size_of size_of_val
  Sized Some String Sync ToOwned ToString TryFrom TryInto Unpin Vec

# The language, Node, the browser, TypeScript's types, test runners and Vue's macros.
script: >-
  *Event *EventInit *EventMap *Observer *ObserverEntry *ObserverInit AbortController AbortSignal addEventListener
  AddEventListenerOptions after afterAll afterEach AggregateError alert Animation arguments Array ArrayBuffer
  ArrayBufferLike ArrayBufferView ArrayLike AsyncDisposable AsyncDisposableStack AsyncGenerator AsyncIterable
  AsyncIterableIterator AsyncIterator atob Atomics Attr Audio Audio*Node AudioContext Awaited before beforeAll
  beforeEach BigInt bigint BigInt64Array BigUint64Array Blob BlobPart blur BodyInit Boolean BroadcastChannel browser
  btoa Buffer BufferSource Bun ByteLengthQueuingStrategy Cache caches cancelAnimationFrame cancelIdleCallback
  Canvas*Context* CanvasGradient CanvasImageSource CanvasLine* CanvasPattern CanvasText* Capitalize ChildNode chrome
  clearImmediate clearInterval clearTimeout Clipboard* close Comment CompressionStream confirm console const
  ConstructorParameters CountQueuingStrategy createImageBitmap Crypto crypto CryptoKey CSS* customElements cy Cypress
  DataTransfer DataTransferItem DataView Date decodeURI decodeURIComponent DecompressionStream defineEmits
  defineExpose defineModel defineOptions defineProps defineSlots Deno describe devicePixelRatio Disposable
  DisposableStack Document document DocumentFragment DOM* Element encodeURI encodeURIComponent Error ErrorOptions
  escape eval EvalError EventListener EventListenerOptions EventSource EventTarget Exclude expect exports Extract
  fetch File FileList FileReader FileSystem* FinalizationRegistry Float16Array Float32Array Float64Array focus
  FontFace* FormData FrameRequestCallback Function Generator getComputedStyle getSelection global globalThis GPU*
  Headers HeadersInit History history HTML* IDB* Image ImageBitmap ImageData ImportMeta importScripts indexedDB
  Infinity innerHeight innerWidth InstanceType Int16Array Int32Array Int8Array Intl isFinite isNaN it Iterable
  IterableIterator Iterator IteratorResult jest JSON JsonWebKey JSX Keyframe KeyUsage localStorage Location location
  Lowercase Map matchMedia Math Media* MessageChannel MessagePort module NaN Navigator navigator Node NodeFilter
  NodeJS NodeList NodeListOf NoInfer NonNullable Notification Number Object OffscreenCanvas Omit OmitThisParameter
  open Option outerHeight outerWidth pageXOffset pageYOffset Parameters parent ParentNode parseFloat parseInt Partial
  Path2D performance Performance* Pick postMessage print process Promise PromiseLike PromiseSettledResult prompt
  PropertyDescriptor PropertyKey Proxy queueMicrotask Range RangeError React ReadableByteStreamController
  ReadableStream* Readonly ReadonlyArray ReadonlyMap ReadonlySet Record ReferenceError Reflect RegExp RegExpExecArray
  RegExpMatchArray removeEventListener reportError Request requestAnimationFrame RequestCache RequestCredentials
  requestIdleCallback RequestInfo RequestInit RequestMode require Required Response ResponseInit ReturnType RTC*
  scheduler screen scroll ScrollBehavior scrollBy ScrollIntoViewOptions scrollTo ScrollToOptions scrollX scrollY
  Selection self ServiceWorker* sessionStorage Set setImmediate setInterval setTimeout ShadowRoot SharedArrayBuffer
  SharedWorker Storage String structuredClone StructuredSerializeOptions SubtleCrypto suite SuppressedError SVG*
  Symbol SyntaxError TemplateStringsArray Temporal test Text TextDecoder TextDecoderStream TextEncoder
  TextEncoderStream ThisParameterType ThisType top Touch TouchList Transferable TransformStream* TypeError Uint16Array
  Uint32Array Uint8Array Uint8ClampedArray Uncapitalize undefined unescape Uppercase URIError URL URLPattern
  URLSearchParams vi visualViewport WeakMap WeakRef WeakSet WebAssembly WebGL* WebSocket Window window withDefaults
  Worker WritableStream* XMLHttpRequest XMLSerializer
