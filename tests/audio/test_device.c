// OpenAL chooses its driver once in a process, so each test plays in a child.
#include <fcntl.h>
#include <ftw.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "audio/fixture.h"

static const int MAX_FRAMES = 6000; // of 10 ms, before giving up on the thread

// The loudest of the last `count` 16-bit samples in a file, or 0 if it has fewer.
static int closing_peak(const char *path, size_t count)
{
    const size_t header = 128; // bytes, at most
    g_autofree char *bytes = NULL;
    size_t size = 0;
    if (!g_file_get_contents(path, &bytes, &size, NULL) || size < header + 2 * count)
        return 0;
    const int16_t *end = (const int16_t *)bytes + size / 2;
    int max = 0;
    for (const int16_t *sample = end - count; sample < end; sample++)
        max = MAX(max, abs(*sample));
    return max;
}

// Sounds a horn until it is loud in the file "sound", or for a number of frames.
static bool sound_horn(int frames)
{
    Soundscape soundscape = {.volume = 1};
    arrput(soundscape.cars, ((CarSound){.position = CHASED, .horn = true}));
    Audio *audio = audio_open();
    bool heard = false;
    for (int i = 0; i < frames && !heard; i++) {
        audio_play(audio, &soundscape);
        g_usleep(G_USEC_PER_SEC / 100);
        heard = closing_peak("sound", 1000) > INT16_MAX / 10;
    }
    audio_close(audio);
    arrfree(soundscape.cars);
    return heard;
}

// Runs `sound_horn` in a child with these settings for OpenAL. What it prints goes to "log".
static bool sound_horn_with(const char *settings, int frames)
{
    assert_true(g_file_set_contents("settings", settings, -1, NULL));
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        g_unsetenv("ALSOFT_DRIVERS");
        g_unsetenv("ALSOFT_LOGLEVEL");
        g_setenv("ALSOFT_CONF", "settings", TRUE);
        g_setenv("ALSA_CONFIG_PATH", "absent", TRUE);
        assert_non_null(freopen("log", "w", stderr));
        setvbuf(stderr, NULL, _IONBF, 0); // `_exit` flushes nothing
        _exit(sound_horn(frames));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

TEST(with_no_device_it_runs_and_prints_nothing)
{
    assert_false(sound_horn_with("drivers = alsa\n", 5));
    g_autofree char *printed = NULL;
    assert_true(g_file_get_contents("log", &printed, NULL, NULL));
    assert_string_equal(printed, "");
}

TEST(a_device_hears_the_game_and_is_closed_in_silence)
{
    assert_true(
        sound_horn_with("drivers = wave\nsample-type = int16\n[wave]\nfile = sound\n", MAX_FRAMES));
    assert_between(closing_peak("sound", 100), 0, 2);
}

// Returns once it listens at `socket`. It plays to the pipe "speaker".
static GPid start_pulseaudio(const char *socket)
{
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *home = g_strdup_printf("HOME=%s", folder);
    g_autofree char *runtime = g_strdup_printf("PULSE_RUNTIME_PATH=%s", folder);
    g_autofree char *sink = g_strdup_printf("module-pipe-sink file=%s/speaker format=s16", folder);
    g_autofree char *listener =
        g_strdup_printf("module-native-protocol-unix socket=%s auth-anonymous=1", socket);
    char *command[] = {"pulseaudio", "-n", "--exit-idle-time=60", "-L", sink, "-L", listener, NULL};
    g_remove(socket);
    g_remove("speaker");
    GPid server = 0;
    if (!g_spawn_async(NULL, command, (char *[]){home, runtime, NULL},
                       G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL,
                       NULL, NULL, &server, NULL))
        _exit(0); // not an assertion, which would carry on with the tests in this child
    for (int i = 0; i < MAX_FRAMES && !g_file_test(socket, G_FILE_TEST_EXISTS); i++)
        g_usleep(G_USEC_PER_SEC / 100);
    return server;
}

static bool horn_reaches_speaker(Audio *audio)
{
    Soundscape soundscape = {.volume = 1};
    arrput(soundscape.cars, ((CarSound){.position = CHASED, .horn = true}));
    int speaker = open("speaker", O_RDONLY | O_NONBLOCK);
    bool heard = false;
    for (int i = 0; i < MAX_FRAMES && !heard; i++) {
        audio_play(audio, &soundscape);
        g_usleep(G_USEC_PER_SEC / 100);
        int16_t samples[1024] = {0};
        if (read(speaker, samples, sizeof samples) > 0)
            for (size_t k = 0; k < G_N_ELEMENTS(samples); k++)
                heard |= samples[k] > INT16_MAX / 10;
    }
    close(speaker);
    arrfree(soundscape.cars);
    return heard;
}

// How many servers in a row are heard, when each ends by the next of these signals.
static int count_servers_heard(const int *signals, int count)
{
    g_autofree char *socket = g_canonicalize_filename("socket", NULL);
    g_autofree char *cookie = g_canonicalize_filename("cookie", NULL);
    g_setenv("PULSE_SERVER", socket, TRUE);
    g_setenv("PULSE_COOKIE", cookie, TRUE);
    g_setenv("ALSOFT_DRIVERS", "pulse", TRUE);
    Audio *audio = NULL;
    int heard = 0;
    for (int i = 0; i < count && heard == i; i++) {
        GPid server = start_pulseaudio(socket);
        audio = audio ? audio : audio_open();
        heard += horn_reaches_speaker(audio);
        kill(server, signals[i]);
        waitpid(server, NULL, 0);
    }
    audio_close(audio);
    return heard;
}

TEST(sound_returns_after_the_server_crashes_or_is_restarted)
{
    char *program = g_find_program_in_path("pulseaudio");
    if (!program)
        skip();
    g_free(program);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0)
        _exit(count_servers_heard((int[]){SIGKILL, SIGTERM, SIGTERM}, 3));
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 3);
}

static int enter_scratch_folder(void **folder)
{
    *folder = g_dir_make_tmp("warren-XXXXXX", NULL);
    return g_chdir(*folder);
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int kind, G_GNUC_UNUSED struct FTW *place)
{
    return remove(path);
}

static int remove_scratch_folder(void **folder)
{
    g_autofree char *path = *folder;
    return nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_it_runs_and_prints_nothing),
        cmocka_unit_test(a_device_hears_the_game_and_is_closed_in_silence),
        cmocka_unit_test(sound_returns_after_the_server_crashes_or_is_restarted),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, remove_scratch_folder);
}
