// https://open.kattis.com/problems/different
// The numbers reach 10^15, so they need 64 bits. O(n).
import java.util.Scanner;

public class Different {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextLong()) {
            System.out.println(Math.abs(in.nextLong() - in.nextLong()));
        }
    }
}
