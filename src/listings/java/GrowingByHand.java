/** The three rules of stage 2, for an ocean that holds one island. */
public class GrowingByHand {
    static final int WATER = 0;
    static final int LAND = 1;

    // Row and column offsets: up, left, right, down.
    static final int[] DR4 = {-1, 0, 0, 1};
    static final int[] DC4 = {0, -1, 1, 0};

    static boolean inBounds(int[][] ocean, int row, int col) {
        int rows = ocean.length;
        int cols = ocean[0].length;
        return row >= 0 && row < rows && col >= 0 && col < cols;
    }

    static boolean isLand(int[][] ocean, int row, int col) {
        return inBounds(ocean, row, col) && ocean[row][col] == LAND;
    }

    static boolean isEmpty(int[][] ocean, int row, int col) {
        return ocean[row][col] == WATER;
    }

    static boolean sharesEdge(int[][] ocean, int row, int col) {
        for (int d = 0; d < 4; d++) {
            if (isLand(ocean, row + DR4[d], col + DC4[d])) return true;
        }
        return false;
    }

    static boolean isValidExpansion(int[][] ocean, int row, int col) {
        if (!inBounds(ocean, row, col)) return false; // rule 1
        if (!isEmpty(ocean, row, col)) return false; // rule 2
        return sharesEdge(ocean, row, col); // rule 3
    }

    /** Prints a small ocean and a border round it, with + on each cell that passes the rules. */
    public static void main(String[] args) {
        int[][] ocean = {
            {1, 1, 0, 0, 0},
            {0, 1, 0, 0, 0},
            {0, 1, 1, 1, 1},
            {0, 0, 0, 0, 0},
        };
        for (int row = -1; row <= ocean.length; row++) {
            String line = "";
            for (int col = -1; col <= ocean[0].length; col++) {
                if (isValidExpansion(ocean, row, col)) line += "+";
                else if (isLand(ocean, row, col)) line += "#";
                else line += ".";
            }
            System.out.println(line);
        }
    }
}
