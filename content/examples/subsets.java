static int subsets(String items, int next,
                   List<Character> chosen) {
    if (next == items.length()) {
        System.out.println(chosen);
        return 1;
    }
    chosen.add(items.charAt(next));
    int withIt = subsets(items, next + 1, chosen);
    chosen.remove(chosen.size() - 1);
    return withIt + subsets(items, next + 1, chosen);
}
