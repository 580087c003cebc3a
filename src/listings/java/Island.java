import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;

/** An island that grows by recursion. It is SWIsland, method for method, less the step queue. */
public class Island {
    public static final int WATER = 0;
    public static final int LAND = 1;
    public static final int PIT = -1;

    public static final int MAX_SIDE = 100;
    public static final int MAX_ISLAND = 1000;
    public static final int MAX_STEPS = 150000;

    // Row and column offsets, in scan order.
    public static final int[] DR4 = {-1, 0, 0, 1};
    public static final int[] DC4 = {0, -1, 1, 0};
    public static final int[] DR8 = {-1, -1, -1, 0, 0, 1, 1, 1};
    public static final int[] DC8 = {-1, 0, 1, -1, 1, -1, 0, 1};

    private final Coordinates seed;
    private final int maxSteps;
    private final Random random;
    private final ArrayList<Coordinates> cells = new ArrayList<>();
    private final boolean[][] owned = new boolean[MAX_SIDE][MAX_SIDE];
    // The cells that the last success left in the ocean. A failure since then leaves them there.
    private ArrayList<Coordinates> placed = new ArrayList<>();
    private int steps = 0;
    private boolean aborted = false;

    public Island(Coordinates seed, int maxSteps, Random random) {
        requireRange("seed.row", seed.getRow(), 0, MAX_SIDE - 1);
        requireRange("seed.col", seed.getCol(), 0, MAX_SIDE - 1);
        requireRange("maxSteps", maxSteps, 0, Integer.MAX_VALUE);
        this.seed = seed;
        this.maxSteps = maxSteps;
        this.random = random;
        add(seed);
    }

    public Island(Coordinates seed) {
        this(seed, MAX_STEPS, new Random(0));
    }

    /** An island as it stood part of the way through growing. The seed cell comes first. */
    public static Island fromCells(ArrayList<Coordinates> cells) {
        Island island = new Island(cells.get(0));
        for (int i = 1; i < cells.size(); i++) {
            int row = cells.get(i).getRow();
            int col = cells.get(i).getCol();
            if (island.contains(row, col) || !island.sharesEdge(row, col)) {
                throw new IllegalArgumentException(cells.get(i) + " cannot join the island");
            }
            island.add(cells.get(i));
        }
        island.placed = island.getCells();
        return island;
    }

    /** Null only when no seed cell has room. At the step limit, the island says wasAborted(). */
    public static Island buildIsland(int[][] ocean, int targetSize, int rows, int cols,
            boolean useRandom, int maxSteps, Random random) {
        Coordinates seed = chooseSeed(ocean, targetSize, rows, cols, random);
        if (seed == null) return null;
        Island island = new Island(seed, maxSteps, random);
        island.grow(targetSize, ocean, rows, cols, useRandom);
        return island;
    }

    /** A random seed cell with at least that much room to grow into, or null. */
    public static Coordinates chooseSeed(int[][] ocean, int room, int rows, int cols,
            Random random) {
        requireRange("room", room, 1, Integer.MAX_VALUE);
        ArrayList<Coordinates> seeds = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (isLegal(row, col, ocean)) seeds.add(new Coordinates(row, col));
            }
        }
        Collections.shuffle(seeds, random);
        int[][] chart = copyOcean(ocean);
        for (Coordinates seed : seeds) {
            if (countAndClose(seed, chart) >= room) return seed;
        }
        return null;
    }

    public static int countReachableCells(Coordinates seed, int[][] ocean, int rows, int cols) {
        requireRange("seed.row", seed.getRow(), 0, rows - 1);
        requireRange("seed.col", seed.getCol(), 0, cols - 1);
        int[][] chart = copyOcean(ocean);
        if (isLand(chart, seed.getRow(), seed.getCol())) set(chart, seed, WATER);
        return countAndClose(seed, chart);
    }

    public boolean contains(int row, int col) {
        return inBounds(row, col, MAX_SIDE, MAX_SIDE) && owned[row][col];
    }

    public boolean isValidExpansion(int row, int col, int[][] ocean, int rows, int cols) {
        if (!inBounds(row, col, rows, cols)) return false;
        if (ocean[row][col] != WATER || contains(row, col)) return false;
        return sharesEdge(row, col) && !touchesOtherLand(row, col, ocean);
    }

    /** Starts again from the seed cell. Only a success changes the ocean. */
    public boolean grow(int targetSize, int[][] ocean, int rows, int cols, boolean useRandom) {
        requireRange("targetSize", targetSize, 1, MAX_ISLAND);
        requireRange("seed.row", seed.getRow(), 0, rows - 1);
        requireRange("seed.col", seed.getCol(), 0, cols - 1);
        int[][] chart = liftFrom(ocean);
        shrinkToSeed();
        steps = 0;
        aborted = false;
        if (!isLegal(seed.getRow(), seed.getCol(), chart)) return false;

        set(chart, seed, LAND);
        if (!growMore(targetSize, chart, useRandom)) {
            shrinkToSeed();
            return false;
        }
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) ocean[row][col] = chart[row][col];
        }
        placed = getCells();
        return true;
    }

    public ArrayList<Coordinates> getCells() {
        return new ArrayList<>(cells);
    }

    public boolean wasAborted() {
        return aborted;
    }

    public String toString() {
        String text = "SWIsland [size=" + cells.size() + "]: " + seed;
        for (int i = 1; i < cells.size(); i++) text += " -> " + cells.get(i);
        return text;
    }

    private boolean growMore(int targetSize, int[][] chart, boolean useRandom) {
        if (cells.size() == targetSize) return true;
        ArrayList<Coordinates> candidates = listCandidates(chart);
        if (useRandom) Collections.shuffle(candidates, random);
        for (Coordinates cell : candidates) {
            if (!takeStep()) return false;
            add(cell);
            set(chart, cell, LAND);
            if (growMore(targetSize, chart, useRandom)) return true;
            if (!takeStep()) return false;
            removeLast();
            set(chart, cell, WATER);
        }
        return false;
    }

    private boolean takeStep() {
        if (steps == maxSteps) aborted = true;
        else steps++;
        return !aborted;
    }

    private ArrayList<Coordinates> listCandidates(int[][] chart) {
        ArrayList<Coordinates> candidates = new ArrayList<>();
        for (Coordinates cell : cells) {
            for (int d = 0; d < 4; d++) {
                int row = cell.getRow() + DR4[d];
                int col = cell.getCol() + DC4[d];
                if (isValidExpansion(row, col, chart, chart.length, chart[0].length)) {
                    insertOnce(candidates, new Coordinates(row, col));
                }
            }
        }
        return candidates;
    }

    private boolean sharesEdge(int row, int col) {
        for (int d = 0; d < 4; d++) {
            if (contains(row + DR4[d], col + DC4[d])) return true;
        }
        return false;
    }

    private boolean touchesOtherLand(int row, int col, int[][] ocean) {
        for (int d = 0; d < 8; d++) {
            int r = row + DR8[d];
            int c = col + DC8[d];
            if (isLand(ocean, r, c) && !contains(r, c)) return true;
        }
        return false;
    }

    private void add(Coordinates cell) {
        cells.add(cell);
        owned[cell.getRow()][cell.getCol()] = true;
    }

    private void removeLast() {
        Coordinates cell = cells.remove(cells.size() - 1);
        owned[cell.getRow()][cell.getCol()] = false;
    }

    private void shrinkToSeed() {
        while (cells.size() > 1) removeLast();
    }

    /** A copy of the ocean without this island, if it stands there, or else without its seed cell. */
    private int[][] liftFrom(int[][] ocean) {
        int[][] chart = copyOcean(ocean);
        boolean standsHere = true;
        for (Coordinates cell : placed) {
            if (!isLand(ocean, cell.getRow(), cell.getCol())) standsHere = false;
        }
        if (standsHere) {
            for (Coordinates cell : placed) set(chart, cell, WATER);
        }
        if (isLand(ocean, seed.getRow(), seed.getCol())) set(chart, seed, WATER);
        return chart;
    }

    /** Whether a new island could use this cell: water, with no land among its eight neighbours. */
    private static boolean isLegal(int row, int col, int[][] ocean) {
        if (!inBounds(row, col, ocean.length, ocean[0].length)) return false;
        for (int d = 0; d < 8; d++) {
            if (isLand(ocean, row + DR8[d], col + DC8[d])) return false;
        }
        return ocean[row][col] == WATER;
    }

    /** Counts the legal cells that the seed cell can reach, and closes them in chart as it goes. */
    private static int countAndClose(Coordinates seed, int[][] chart) {
        if (!isLegal(seed.getRow(), seed.getCol(), chart)) return 0;
        ArrayList<Coordinates> queue = new ArrayList<>();
        queue.add(seed);
        set(chart, seed, PIT);
        for (int next = 0; next < queue.size(); next++) {
            for (int d = 0; d < 4; d++) {
                int row = queue.get(next).getRow() + DR4[d];
                int col = queue.get(next).getCol() + DC4[d];
                if (isLegal(row, col, chart)) {
                    chart[row][col] = PIT;
                    queue.add(new Coordinates(row, col));
                }
            }
        }
        return queue.size();
    }

    // The TypeScript class imports helpers like these from other files.

    /** Keeps the list in order, by row and then column, with no cell in it twice. */
    private static void insertOnce(ArrayList<Coordinates> list, Coordinates cell) {
        int place = 0;
        while (place < list.size() && compare(list.get(place), cell) < 0) place++;
        if (place == list.size() || compare(list.get(place), cell) != 0) list.add(place, cell);
    }

    private static int compare(Coordinates a, Coordinates b) {
        if (a.getRow() != b.getRow()) return a.getRow() - b.getRow();
        return a.getCol() - b.getCol();
    }

    private static boolean inBounds(int row, int col, int rows, int cols) {
        return row >= 0 && row < rows && col >= 0 && col < cols;
    }

    private static boolean isLand(int[][] ocean, int row, int col) {
        return inBounds(row, col, ocean.length, ocean[0].length) && ocean[row][col] == LAND;
    }

    private static void set(int[][] ocean, Coordinates cell, int value) {
        ocean[cell.getRow()][cell.getCol()] = value;
    }

    private static int[][] copyOcean(int[][] ocean) {
        int[][] copy = new int[ocean.length][];
        for (int row = 0; row < ocean.length; row++) copy[row] = ocean[row].clone();
        return copy;
    }

    private static void requireRange(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(
                    name + " must be from " + min + " to " + max + ", but it is " + value);
        }
    }
}
