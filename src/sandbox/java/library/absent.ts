// What the JDK has and this library lacks, so that it is refused as outside the subset and not as a
// misspelling. Only the compiler reads this, so it is no part of what runs in QuickJS.

const CLASSES = `AbstractCollection AbstractList AbstractMap AbstractQueue AbstractSet
  Appendable AtomicBoolean AtomicInteger AtomicLong AtomicReference AutoCloseable Base64
  BigDecimal BigInteger BitSet BufferedReader BufferedWriter Calendar Callable Charset
  ClassLoader ClassNotFoundException Cloneable Closeable Collector Collectors CompletableFuture
  ConcurrentHashMap Console Constructor CopyOnWriteArrayList Currency Date DecimalFormat
  Dictionary DoubleStream Duration EnumMap EnumSet Enumeration ExceptionInInitializerError
  ExecutorService Executors Field File FileInputStream FileNotFoundException FileOutputStream
  FileReader FileWriter Files ForkJoinPool Formatter Future Graphics GregorianCalendar Hashtable
  HexFormat IO IdentityHashMap IllegalAccessException InputMismatchException InputStream
  InputStreamReader Instant InstantiationException IntStream IntSummaryStatistics InternalError
  JFrame JOptionPane JPanel LocalDate LocalDateTime LocalTime Locale LongStream MatchException
  Matcher MathContext Method NoSuchFieldException NoSuchMethodException NumberFormat Optional
  OptionalDouble OptionalInt OptionalLong OutputStream Path Paths Pattern PatternSyntaxException
  PrintWriter Process ProcessBuilder Properties RandomAccess Readable Reader RecursiveAction
  RecursiveTask RoundingMode Runtime Scanner SecureRandom SecurityException SequencedCollection
  SequencedMap SequencedSet Serializable SimpleDateFormat Spliterator SplittableRandom
  StackTraceElement StackWalker StandardCharsets Stream StrictMath StringBuffer StringJoiner
  StringReader StringTokenizer StringWriter Thread ThreadLocal ThreadLocalRandom TimeUnit
  TimeZone Timer TimerTask UUID UncheckedIOException Vector VirtualMachineError Void WeakHashMap
  Writer`;

/** The rest of java.util.function. */
const FUNCTIONAL =
  /^(Boolean|Int|Long|Double|To|Obj)(To|Int|Long|Double|Bi|Unary|Binary)*(Consumer|Function|Operator|Predicate|Supplier)$/;

/** Each is listed under the highest class that has it. */
const MEMBERS: Record<string, string | undefined> = {
  Object: 'notify notifyAll wait',
  Enum: 'getDeclaringClass valueOf',
  Objects: `checkFromIndexSize checkFromToIndex compare deepEquals requireNonNullElseGet
    toIdentityString`,
  Throwable: `addSuppressed fillInStackTrace getStackTrace getSuppressed initCause
    setStackTrace`,
  Random: 'doubles from ints isDeprecated longs nextBytes nextExponential nextGaussian',
  Integer: `compareUnsigned compress decode divideUnsigned expand getInteger
    parseUnsignedInt remainderUnsigned reverse reverseBytes rotateLeft rotateRight
    toUnsignedLong toUnsignedString`,
  Long: `compareUnsigned compress decode divideUnsigned expand getLong
    parseUnsignedLong remainderUnsigned reverse reverseBytes rotateLeft rotateRight
    toUnsignedString`,
  Double: `BYTES MAX_EXPONENT MIN_EXPONENT MIN_NORMAL PRECISION SIZE doubleToLongBits
    doubleToRawLongBits longBitsToDouble toHexString`,
  Float: `BYTES MAX_EXPONENT MIN_EXPONENT MIN_NORMAL PRECISION SIZE float16ToFloat
    floatToFloat16 floatToIntBits floatToRawIntBits intBitsToFloat max min sum toHexString`,
  Short: 'BYTES SIZE compareUnsigned decode reverseBytes toUnsignedInt toUnsignedLong',
  Byte: 'BYTES SIZE compareUnsigned decode toUnsignedInt toUnsignedLong',
  Boolean: 'getBoolean logicalAnd logicalOr logicalXor',
  Math: `IEEEremainder TAU absExact ceilDiv ceilDivExact ceilMod clamp copySign cosh
    decrementExact divideExact expm1 floorDivExact fma getExponent incrementExact log1p
    multiplyFull multiplyHigh negateExact nextAfter nextDown nextUp scalb sinh tanh ulp
    unsignedMultiplyHigh`,
  Character: `charCount codePointAt codePointBefore codePointCount codePointOf
    getDirectionality getName getType highSurrogate isBmpCodePoint isDefined isEmoji
    isEmojiComponent isEmojiModifier isEmojiModifierBase isEmojiPresentation
    isExtendedPictographic isHighSurrogate isISOControl isIdentifierIgnorable isIdeographic
    isJavaIdentifierPart isJavaIdentifierStart isJavaLetter isJavaLetterOrDigit isLowSurrogate
    isMirrored isSpace isSupplementaryCodePoint isSurrogate isSurrogatePair isTitleCase
    isUnicodeIdentifierPart isUnicodeIdentifierStart isValidCodePoint lowSurrogate
    offsetByCodePoints reverseBytes toChars toCodePoint toTitleCase`,
  Comparator: 'nullsFirst nullsLast',
  BinaryOperator: 'maxBy minBy',
  Function: 'andThen compose identity',
  BiFunction: 'andThen',
  Predicate: 'and isEqual negate not or',
  BiPredicate: 'and negate or',
  Consumer: 'andThen',
  BiConsumer: 'andThen',
  IntPredicate: 'and negate or',
  IntUnaryOperator: 'andThen compose identity',
  DoubleUnaryOperator: 'andThen compose identity',
  Iterable: 'spliterator',
  Iterator: 'forEachRemaining',
  Collection: 'parallelStream stream',
  String: `codePointBefore codePointCount getBytes getChars indent intern lines
    offsetByCodePoints regionMatches splitWithDelimiters stripIndent transform translateEscapes`,
  CharSequence: 'chars codePoints compare',
  StringBuilder: `appendCodePoint capacity codePointAt codePointBefore codePointCount
    ensureCapacity getChars offsetByCodePoints trimToSize`,
  PrintStream: 'append charset checkError close nullOutputStream write writeBytes',
  System: `clearProperty console currentTimeMillis gc getLogger getProperties
    getProperty getSecurityManager getenv identityHashCode in inheritedChannel load loadLibrary
    mapLibraryName nanoTime runFinalization setErr setIn setOut setProperties setProperty
    setSecurityManager`,
  Arrays: `compare compareUnsigned mismatch parallelPrefix parallelSetAll parallelSort
    spliterator stream`,
  PriorityQueue: 'comparator',
  List: 'reversed',
  Deque: 'reversed',
  ArrayList: 'ensureCapacity trimToSize',
  Stack: `addElement capacity copyInto elementAt elements ensureCapacity
    insertElementAt removeAllElements removeElement removeElementAt setElementAt setSize
    trimToSize`,
  Collections: `asLifoQueue copy disjoint enumeration indexOfSubList lastIndexOfSubList list
    newSequencedSetFromMap newSetFromMap replaceAll singleton singletonMap`,
  'Map.Entry': 'copyOf',
  HashMap: 'clone newHashMap',
  HashSet: 'clone newHashSet',
  LinkedHashMap: `firstEntry lastEntry newLinkedHashMap pollFirstEntry pollLastEntry putFirst
    putLast reversed sequencedEntrySet sequencedKeySet sequencedValues`,
  LinkedHashSet: `addFirst addLast getFirst getLast newLinkedHashSet removeFirst removeLast
    reversed`,
  SortedMap: `comparator firstEntry headMap lastEntry pollFirstEntry pollLastEntry
    putFirst putLast reversed sequencedEntrySet sequencedKeySet sequencedValues subMap tailMap`,
  NavigableMap: 'descendingKeySet descendingMap navigableKeySet',
  TreeMap: 'clone',
  SortedSet: `addFirst addLast comparator getFirst getLast headSet removeFirst removeLast
    reversed subSet tailSet`,
  NavigableSet: 'descendingSet',
  TreeSet: 'clone',
};

/** Whole families, as a class's name, a dot and a member's. */
const FAMILIES =
  /^(Class\.|Character\.[A-Z_]+$|Collections\.(checked|synchronized|unmodifiable|empty|EMPTY_)|\w*Format\w+Exception\.get)|\.(TYPE|describeConstable|resolveConstantDesc)$/;

const lists = (words: string, word: string): boolean => words.split(/\s+/).includes(word);

/** It knows the classes that a student is likely to meet, and not the whole JDK. */
export const isAbsentClass = (simpleName: string): boolean =>
  lists(CLASSES, simpleName) || FUNCTIONAL.test(simpleName);

/** Ask it of a class and of each of its supertypes, once the member has not been found. */
export const isAbsentMember = (className: string, name: string): boolean =>
  lists(MEMBERS[className] ?? '', name) || FAMILIES.test(`${className}.${name}`);
