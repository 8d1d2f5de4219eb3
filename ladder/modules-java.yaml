# How Java finds a class.

# Classes that a build writes. `{}` is the name of an annotated class in the same package.
generated_classes: [R, BR, BuildConfig, Manifest, "*Grpc", "*Proto", "*Protos", "*OuterClass", "*OrBuilder", "AutoValue_*",
  "Auto*_*", "Dagger*", "Hilt_*", "Q{}", "{}_*", "Immutable{}", "Modifiable{}", "{}Builder", "{}Impl", "{}Factory"]

# Other files that declare classes.
other_sources: ["*.kt", "*.scala", "*.groovy", "*.proto", "*.g4", "*.jj", "*.aidl", "*.java.*"]

build_files: [pom.xml, build.gradle, build.gradle.kts, gradle/libs.versions.toml]

# A build file with one of these words writes classes of any name.
generators: [protobuf-maven-plugin, protoc, openapi-generator, openapi.generator, jooq, antlr, xjc, jaxb2-maven, wsdl2java,
  avro-maven-plugin, plugin.avro, thrift, jsonschema2pojo, javacc, codegen, com.android.application, com.android.library]

# Annotations that add no member to a class.
inert_annotations: [Override, Deprecated, SuppressWarnings, SafeVarargs, FunctionalInterface, Nullable, NonNull, Nonnull,
  NotNull, CanIgnoreReturnValue, CheckReturnValue, VisibleForTesting, InlineMe]

# What may follow a type's name without being declared in it.
implicit_members: [class, this, super, values, valueOf]

# What Lombok adds to a class.
lombok_members: ["get*", "set*", "is*", "with*", builder, toBuilder, "*Builder", canEqual, log, of, Fields]

# Supertypes from the JDK that bring no member which a class would not declare itself.
memberless_types: [Object, Serializable, Cloneable, Comparable, Runnable, Callable, AutoCloseable, Closeable]
