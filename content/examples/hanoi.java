static Map<Character, Stack<Integer>> pegs = new TreeMap<>();
static {
    pegs.put('A', new Stack<>());
    pegs.put('B', new Stack<>());
    pegs.put('C', new Stack<>());
    pegs.get('A').addAll(List.of(3, 2, 1));
}

static void move(int discs, char from, char to, char spare) {
    if (discs == 0) return;
    move(discs - 1, from, spare, to);
    pegs.get(to).push(pegs.get(from).pop());
    System.out.printf("Disc %d: %c to %c%n", discs, from, to);
    move(discs - 1, spare, to, from);
}
