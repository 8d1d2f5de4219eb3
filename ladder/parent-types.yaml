# The parents of the errors that languages come with. To expect one in the place of its child is to accept more.
# Those that are the parent of nearly all are in suites.yaml, as `wide_errors`.

# Python
KeyError: LookupError
IndexError: LookupError
ZeroDivisionError: ArithmeticError
OverflowError: ArithmeticError
FileNotFoundError: OSError
FileExistsError: OSError
PermissionError: OSError
IsADirectoryError: OSError
ModuleNotFoundError: ImportError
NotImplementedError: RuntimeError
RecursionError: RuntimeError
UnicodeDecodeError: UnicodeError
UnicodeEncodeError: UnicodeError
UnicodeError: ValueError
JSONDecodeError: ValueError
DeprecationWarning: Warning
UserWarning: Warning

# Java and Kotlin
NumberFormatException: IllegalArgumentException
ArrayIndexOutOfBoundsException: IndexOutOfBoundsException
FileNotFoundException: IOException
EOFException: IOException

# C#
ArgumentNullException: ArgumentException
ArgumentOutOfRangeException: ArgumentException
ObjectDisposedException: InvalidOperationException
TaskCanceledException: OperationCanceledException

# Ruby
NoMethodError: NameError

# PHP
InvalidArgumentException: LogicException
BadMethodCallException: LogicException
