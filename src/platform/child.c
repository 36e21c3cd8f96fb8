#include "platform/child.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static const int FATAL_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

// The guarded child, and those signals' handlers from before.
static const Child *volatile guarded;
static struct sigaction previous_actions[G_N_ELEMENTS(FATAL_SIGNALS)];

// Whether the child exited with status 0.
static bool wait_for(GPid id)
{
    int status = 0;
    while (waitpid(id, &status, 0) < 0)
        if (errno != EINTR)
            return false;
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

// Safe in a signal handler. The child goes first, or it might make the file again.
static void kill_and_remove(const Child *child)
{
    if (child->id) {
        kill(child->id, SIGKILL);
        wait_for(child->id);
    }
    unlink(child->output);
}

static void restore_signal_handlers(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FATAL_SIGNALS); i++)
        sigaction(FATAL_SIGNALS[i], &previous_actions[i], NULL);
}

static void on_fatal_signal(int number)
{
    kill_and_remove(guarded);
    restore_signal_handlers();
    raise(number);
}

// A signal that was being ignored, as under nohup, still is.
void child_guard(Child *child, const char *output)
{
    *child = (Child){.output = output};
    struct sigaction action = {.sa_handler = on_fatal_signal};
    sigfillset(&action.sa_mask);
    guarded = child;
    for (size_t i = 0; i < G_N_ELEMENTS(FATAL_SIGNALS); i++) {
        sigaction(FATAL_SIGNALS[i], NULL, &previous_actions[i]);
        if (previous_actions[i].sa_handler != SIG_IGN)
            sigaction(FATAL_SIGNALS[i], &action, NULL);
    }
}

bool child_start(Child *child, char **command, int extra_input, GError **error)
{
    signal(SIGPIPE, SIG_IGN); // a child that dies is then a failed write
    bool started = g_spawn_async_with_pipes_and_fds(
        NULL, (const char *const *)command, NULL,
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
        -1, -1, -1, &extra_input, &(int){CHILD_EXTRA_INPUT}, extra_input >= 0, &child->id,
        &child->pipe, NULL, NULL, error);
    if (extra_input >= 0)
        close(extra_input);
    return started;
}

bool child_write(const Child *child, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t sent = write(child->pipe, (const char *)bytes + done, size - done);
        if (sent < 0 && errno != EINTR)
            return false;
        done += (size_t)MAX(sent, 0);
    }
    return true;
}

bool child_finish(Child *child)
{
    close(child->pipe);
    // Forgotten before it is reaped, so that a signal's handler can never kill its id's next owner.
    GPid id = child->id;
    waitid(P_PID, (id_t)id, &(siginfo_t){0}, WEXITED | WNOWAIT);
    child->id = 0;
    return wait_for(id);
}

void child_abort(Child *child)
{
    restore_signal_handlers();
    kill_and_remove(child);
    if (child->id)
        close(child->pipe);
    *child = (Child){0};
}
