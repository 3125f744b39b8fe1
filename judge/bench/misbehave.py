"""For the soak test. Reads a behaviour and a number; the right answer is the number."""

import os
import time


def spin() -> None:
    while True:
        pass


def leave_children() -> None:
    for _ in range(3):
        if os.fork() == 0:
            os.setsid()
            time.sleep(600)
            os._exit(0)


def main() -> None:
    behaviour, number = input().split()
    if behaviour == "wrong":
        number = "-" + number
    elif behaviour == "spin":
        spin()
    elif behaviour == "sleep":
        time.sleep(600)
    elif behaviour == "hog":
        print(len([b"x" * (1 << 20) for _ in range(1024)]))
    elif behaviour == "flood":
        while True:
            print(number.rjust(4000))
    elif behaviour == "fork":
        leave_children()
    elif behaviour == "fork-spin":
        if os.fork() == 0:
            spin()
        os.wait()
    elif behaviour == "crash":
        raise RuntimeError("as the case asks")
    print(number)


if __name__ == "__main__":
    main()
