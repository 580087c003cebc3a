package saga;

import java.util.*;

/** The ocean and its cells. */
class Grid {
    static final int WATER = 0;
    static final int LAND = 1;
    static final int PIT = -1;

    // Row and column offsets. The four are up, left, right and down.
    static final int[] DR4 = {-1, 0, 0, 1};
    static final int[] DC4 = {0, -1, 1, 0};
    static final int[] DR8 = {-1, -1, -1, 0, 0, 1, 1, 1};
    static final int[] DC8 = {-1, 0, 1, -1, 1, -1, 0, 1};

    record Cell(int row, int col) {}

    static int byRowThenCol(Cell a, Cell b) {
        if (a.row() != b.row()) return a.row() - b.row();
        return a.col() - b.col();
    }

    static int[][] makeOcean(int rows, int cols) {
        int[][] ocean = new int[rows][];
        for (int row = 0; row < rows; row++) {
            ocean[row] = new int[cols]; // all 0, which is WATER
        }
        return ocean;
    }

    /** A bug, kept for stage 1 to show: every row is one and the same array. */
    static int[][] makeBrokenOcean(int rows, int cols) {
        int[] oneRow = new int[cols];
        int[][] ocean = new int[rows][];
        Arrays.fill(ocean, oneRow);
        return ocean;
    }

    static boolean inBounds(int[][] ocean, int row, int col) {
        int rows = ocean.length;
        int cols = ocean[0].length;
        return row >= 0 && row < rows && col >= 0 && col < cols;
    }

    static boolean isLand(int[][] ocean, int row, int col) {
        return inBounds(ocean, row, col) && ocean[row][col] == LAND;
    }

    static int[][] copyOcean(int[][] ocean) {
        int[][] copy = new int[ocean.length][];
        for (int row = 0; row < ocean.length; row++) {
            copy[row] = Arrays.copyOf(ocean[row], ocean[row].length);
        }
        return copy;
    }

    static List<Cell> cellsOf(int[][] ocean, int value) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < ocean.length; row++) {
            for (int col = 0; col < ocean[0].length; col++) {
                if (ocean[row][col] == value) cells.add(new Cell(row, col));
            }
        }
        return cells;
    }

    static int[][] withCells(int[][] ocean, List<Cell> cells, int value) {
        int[][] copy = copyOcean(ocean);
        for (Cell cell : cells) copy[cell.row()][cell.col()] = value;
        return copy;
    }
}
