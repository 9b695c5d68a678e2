// The start of each runner, which goes on to define `open_device` and `run_job`.
//
//   runner SECONDS REPLY < REQUESTS
//
// A request is a list of jobs. The reply has what each job writes, and then a zero byte. If standard input is a socket,
// a byte on it says that a request is done.

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define FAIL(...) (fprintf(stderr, __VA_ARGS__), exit(1))

struct bytes {
    size_t size;
    char *data;
};

static unsigned seconds;

static void open_device(void);
static void run_job(FILE *reply);

static void read_exactly(void *data, size_t size) {
    if (fread(data, 1, size, stdin) != size) FAIL("the request is cut short\n");
}

static size_t read_number(void) {
    uint64_t number;
    read_exactly(&number, sizeof number);
    return number;
}

// A zero follows the bytes, so that they also serve as a string.
static struct bytes read_bytes(void) {
    size_t size = read_number();
    char *data = calloc(size + 1, 1);
    read_exactly(data, size);
    return (struct bytes){size, data};
}

// The driver builds with programs of its own. One that hangs must end too, or it keeps our output pipes open.
static void time_out(int signal) {
    static const char message[] = "the time limit passed\n";
    (void)signal;
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    kill(-getpid(), SIGKILL);
    _exit(1);
}

int main(int argc, char **argv) {
    if (argc != 3) FAIL("usage: runner SECONDS REPLY < REQUEST\n");
    seconds = atoi(argv[1]);
    FILE *reply = fopen(argv[2], "wb");
    if (!reply) FAIL("cannot create %s\n", argv[2]);

    setpgid(0, 0);
    signal(SIGALRM, time_out);
    alarm(seconds);
    open_device();
    while (ungetc(getchar(), stdin) != EOF) {
        for (size_t left = read_number(); left > 0; left--) {
            alarm(seconds);
            run_job(reply);
            // Flushed now, the results survive a crash in a later job.
            if (fputc(0, reply) == EOF || fflush(NULL) != 0) FAIL("cannot write the reply\n");
        }
        alarm(0);
        if (lseek(STDIN_FILENO, 0, SEEK_CUR) < 0) (void)!write(STDIN_FILENO, "", 1);
    }

    // Unloading the driver takes time, and shows nothing about the modules.
    _exit(0);
}
