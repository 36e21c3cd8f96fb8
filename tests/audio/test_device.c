// OpenAL chooses its driver once in a process, so each test plays in a child.
#include <glib/gstdio.h>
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

static int enter_scratch_folder(void **folder)
{
    *folder = g_dir_make_tmp("warren-XXXXXX", NULL);
    return g_chdir(*folder);
}

static int remove_scratch_folder(void **folder)
{
    g_autofree char *path = *folder;
    g_remove("settings");
    g_remove("log");
    g_remove("sound");
    return g_rmdir(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_it_runs_and_prints_nothing),
        cmocka_unit_test(a_device_hears_the_game_and_is_closed_in_silence),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, remove_scratch_folder);
}
