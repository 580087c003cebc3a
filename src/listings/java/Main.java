import java.util.Random;

/** Grows an archipelago, and prints the same islands as the book's sandbox. */
public class Main {
    static final int ROWS = 20;
    static final int COLS = 30;

    static final String USAGE = "Usage: java Main SEED ISLANDS MIN MAX"
            + " shuffled|sorted precheck|no-precheck [PIT_ROW:PIT_COL ...]";

    public static void main(String[] args) {
        try {
            run(args);
        } catch (IllegalArgumentException problem) {
            System.err.println(problem.getMessage());
            System.err.println(USAGE);
            System.exit(1);
        }
    }

    static void run(String[] args) {
        if (args.length < 6) throw new IllegalArgumentException("Six settings are needed.");
        Random random = new Random(number("SEED", args[0], Long.MIN_VALUE, Long.MAX_VALUE));
        int islands = (int) number("ISLANDS", args[1], 1, 8);
        int min = (int) number("MIN", args[2], 1, Island.MAX_ISLAND);
        int max = (int) number("MAX", args[3], 1, Island.MAX_ISLAND);
        boolean shuffled = choice(args[4], "shuffled", "sorted");
        boolean precheck = choice(args[5], "precheck", "no-precheck");
        int[][] ocean = new int[ROWS][COLS];
        for (int i = 6; i < args.length; i++) addPit(ocean, args[i]);

        for (int number = 1; number <= islands; number++) {
            int target = Math.min(min, max) + random.nextInt(Math.abs(max - min) + 1);
            Island island = addIsland(ocean, target, shuffled, precheck, random);
            report(number, island, target);
        }
        System.out.println("-- All done --");
    }

    static Island addIsland(int[][] ocean, int target,
            boolean shuffled, boolean precheck, Random random) {
        int room = precheck ? target : 1;
        Coordinates seed = Island.chooseSeed(ocean, room, ROWS, COLS, random);
        if (seed == null) return null;
        Island island = new Island(seed, Island.MAX_STEPS, random);
        island.grow(target, ocean, ROWS, COLS, shuffled);
        return island;
    }

    static void report(int number, Island island, int target) {
        String name = "Island " + number;
        if (island != null) {
            System.out.println(">> " + name + " seed at " + island.getCells().get(0));
        }
        if (island != null && island.getCells().size() == target) {
            System.out.println("+ " + name + " complete! (" + target + " cells)");
            System.out.println("  " + island);
        } else if (island != null && island.wasAborted()) {
            System.out.println("! " + name + " FAILED: Too Complex");
        } else {
            System.out.println("! " + name + " FAILED");
        }
    }

    static void addPit(int[][] ocean, String text) {
        String[] parts = text.split(":");
        if (parts.length != 2) {
            throw new IllegalArgumentException("A pit looks like 3:4, but this is " + text);
        }
        int row = (int) number("PIT_ROW", parts[0], 0, ROWS - 1);
        int col = (int) number("PIT_COL", parts[1], 0, COLS - 1);
        ocean[row][col] = Island.PIT;
    }

    static long number(String name, String text, long min, long max) {
        if (!text.matches("-?[0-9]{1,18}")) {
            throw new IllegalArgumentException(name + " must be a whole number, but it is " + text);
        }
        long value = Long.parseLong(text);
        if (value < min || value > max) {
            throw new IllegalArgumentException(
                    name + " must be from " + min + " to " + max + ", but it is " + value);
        }
        return value;
    }

    static boolean choice(String text, String yes, String no) {
        if (!text.equals(yes) && !text.equals(no)) {
            throw new IllegalArgumentException("Expected " + yes + " or " + no + ", not " + text);
        }
        return text.equals(yes);
    }
}
