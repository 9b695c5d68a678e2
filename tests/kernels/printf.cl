kernel void print(int number, float fraction) {
    printf("no arguments\n");
    printf("%d %u %#x %ld\n", number, number, 255, (long)number << 32);
    printf("%c %hhd %s\n", 'a', (char)number, "text");
    printf("%.3f\n", fraction);
    printf("%v4hld\n", (int4)(1, 2, 3, number));
}
