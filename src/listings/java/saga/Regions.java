package saga;

import static saga.Grid.*;

import java.util.*;

/** Regions, found by waves and by a queue. */
class Regions {
    static List<Cell> cellsWhere(boolean[][] matrix, boolean wanted) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < matrix.length; row++) {
            for (int col = 0; col < matrix[0].length; col++) {
                if (matrix[row][col] == wanted) cells.add(new Cell(row, col));
            }
        }
        return cells;
    }

    static boolean[][] copy(boolean[][] matrix) {
        return shift(matrix, 0, 0);
    }

    static int sum(boolean[][] matrix) {
        int total = 0;
        for (boolean[] values : matrix) {
            for (boolean value : values) total += value ? 1 : 0;
        }
        return total;
    }

    static boolean isInside(boolean[][] matrix, int row, int col) {
        return row >= 0 && row < matrix.length && col >= 0 && col < matrix[0].length;
    }

    static boolean[][] shift(boolean[][] matrix, int down, int across) {
        boolean[][] moved = new boolean[matrix.length][matrix[0].length];
        for (Cell cell : cellsWhere(matrix, true)) {
            int row = cell.row() + down, col = cell.col() + across;
            if (isInside(moved, row, col)) moved[row][col] = true;
        }
        return moved;
    }

    static boolean[][] union(boolean[][] a, boolean[][] b) {
        boolean[][] both = copy(a);
        for (Cell cell : cellsWhere(b, true)) both[cell.row()][cell.col()] = true;
        return both;
    }

    static boolean[][] without(boolean[][] a, boolean[][] b) {
        boolean[][] rest = copy(a);
        for (Cell cell : cellsWhere(b, true)) rest[cell.row()][cell.col()] = false;
        return rest;
    }

    static boolean[][] advance(boolean[][] region, boolean[][] blocked) {
        boolean[][] previous = copy(region); // :copy
        region = union(region, shift(previous, -1, 0)); // :up
        region = union(region, shift(previous, 1, 0)); // :down
        region = union(region, shift(previous, 0, -1)); // :left
        region = union(region, shift(previous, 0, 1)); // :right
        region = without(region, blocked); // :mask
        return region;
    }

    static boolean[][] startAt(Cell seed, boolean[][] blocked) {
        boolean[][] region = new boolean[blocked.length][blocked[0].length];
        region[seed.row()][seed.col()] = true;
        return region;
    }

    static boolean[][] spread(Cell seed, boolean[][] blocked) {
        boolean[][] region = startAt(seed, blocked);
        for (;;) {
            boolean[][] next = advance(region, blocked);
            if (sum(next) == sum(region)) return region;
            region = next;
        }
    }

    static Cell firstFree(boolean[][] blocked) {
        List<Cell> free = cellsWhere(blocked, false);
        return free.isEmpty() ? null : free.get(0);
    }

    static List<boolean[][]> spreadEverywhere(boolean[][] walls) {
        List<boolean[][]> regions = new ArrayList<>();
        boolean[][] blocked = copy(walls); // :start
        for (;;) {
            Cell seed = firstFree(blocked); // :scan
            if (seed == null) break;
            boolean[][] region = spread(seed, blocked); // :spread
            regions.add(region);
            blocked = union(blocked, region); // :block
        }
        return regions; // :done
    }

    static List<Cell> claimRegion(boolean[][] free, Cell start) {
        List<Cell> region = new ArrayList<>(List.of(start));
        free[start.row()][start.col()] = false;
        // The loop also visits the cells that it adds, so the list is its own queue.
        for (int next = 0; next < region.size(); next++) {
            Cell cell = region.get(next);
            for (int d = 0; d < 4; d++) {
                int row = cell.row() + DR4[d];
                int col = cell.col() + DC4[d];
                if (!isInside(free, row, col) || !free[row][col]) continue;
                free[row][col] = false;
                region.add(new Cell(row, col));
            }
        }
        return region;
    }

    static List<List<Cell>> findRegions(boolean[][] blocked) {
        boolean[][] free = new boolean[blocked.length][blocked[0].length];
        List<Cell> starts = cellsWhere(blocked, false);
        for (Cell cell : starts) free[cell.row()][cell.col()] = true;
        List<List<Cell>> regions = new ArrayList<>();
        for (Cell cell : starts) {
            if (!free[cell.row()][cell.col()]) continue;
            List<Cell> region = claimRegion(free, cell);
            region.sort((a, b) -> byRowThenCol(a, b));
            regions.add(region);
        }
        return regions;
    }
}
