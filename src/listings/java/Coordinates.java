/** A position that is known to be sound, and that can never change. */
public class Coordinates {
    private final int row;
    private final int col;

    public Coordinates(int row, int col) {
        if (row < 0) {
            throw new IllegalArgumentException("row must be 0 or more, but it is " + row);
        }
        if (col < 0) {
            throw new IllegalArgumentException("col must be 0 or more, but it is " + col);
        }
        this.row = row;
        this.col = col;
    }

    public int getRow() {
        return row;
    }

    public int getCol() {
        return col;
    }

    public String toString() {
        return "(" + row + ", " + col + ")";
    }
}
