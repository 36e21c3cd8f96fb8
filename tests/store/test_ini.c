#include "store/ini_file.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/random.h"
#include "scratch.h"
#include "store/folders.h"

static Ini *parsed(const char *text, size_t size)
{
    g_autoptr(GBytes) contents = g_bytes_new(text, size);
    return ini_parse("test.ini", contents);
}

static void assert_value(const Ini *ini, const char *section, const char *key, const char *value)
{
    assert_non_null(ini);
    const IniLine *line = ini_find(ini, section, key);
    assert_string_equal(line ? line->value : "(missing)", value);
}

static void count_lap(Ini *ini, __attribute__((unused)) const void *data)
{
    const IniLine *line = ini_find(ini, "race", "laps");
    g_autofree char *laps = g_strdup_printf("%g", line ? g_ascii_strtod(line->value, NULL) + 1 : 1);
    ini_set(ini, "race", "laps", laps);
}

// Returns the first notice.
static char *save_a_lap(const char *path)
{
    Saver *saver = saver_new();
    IniFile *file = ini_file_new(path, 2, saver);
    ini_file_edit(file, count_lap, NULL, 0);
    ini_file_free(file);
    char *notice = saver_take_notice(saver);
    saver_free(saver);
    return notice;
}

TEST(a_file_reads_the_same_however_it_was_typed_or_saved)
{
    static const char *const texts[] = {
        "[race]\nbest_lap=12",
        "\xef\xbb\xbf[race]\r\nbest_lap=12\r\n",
        "[race]\rbest_lap=12\r",
        "; caf\xe9\n  [ Race ] # here\n\n\tBest Lap  =  12 ; seconds\n",
        "[RACE]\n// best_lap=3\nbest-lap: \"12\"\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Ini) ini = parsed(texts[i], strlen(texts[i]));
        assert_value(ini, "race", "best_lap", "12");
        assert_int_equal(ini->warnings.length, 0);
    }
    size_t size = 0;
    g_autofree char *wide = g_convert(texts[1], -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);
    g_autoptr(Ini) ini = parsed(wide, size);
    assert_value(ini, "race", "best_lap", "12");
}

TEST(a_bad_or_repeated_line_is_named_and_spoils_no_other)
{
    const char text[] = "[race]\nlaps=1\noops\nlaps=3\n";
    g_autoptr(Ini) ini = parsed(text, strlen(text));
    assert_value(ini, "race", "laps", "3");
    assert_mentions(g_queue_pop_head(&ini->warnings), "test.ini, line 3: ");
    assert_mentions(g_queue_pop_head(&ini->warnings), "line 4: laps is also on line 2");
}

TEST(any_jumble_of_lines_takes_a_value_and_gives_it_back)
{
    static const char *const pieces[] = {
        "[race]", "[", "]", "laps", "=",  ":", "\n",   "\r",
        "\n",     " ", "#", ";",    "\"", "7", "\xff", "é",
    };
    Random random = random_at(1, 0, 0, 0);
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) text = g_string_new("top=1\n");
        for (int i = 0; i < 40; i++)
            g_string_append(text, pieces[random_int(&random, 0, G_N_ELEMENTS(pieces) - 1)]);
        g_autoptr(Ini) ini = parsed(text->str, text->len);
        ini_set(ini, "race", "laps", "5, 6");
        g_autoptr(GBytes) saved = ini_format(ini);
        g_autoptr(Ini) again = ini_parse("test.ini", saved);
        assert_value(again, "race", "laps", "5, 6");
        assert_value(again, "", "top", "1");
        assert_in_range(again->warnings.length, 0, INI_MAX_WARNINGS + 1);
    }
}

TEST(a_save_changes_one_value_and_keeps_the_rest)
{
    g_autofree char *path = config_path("test.ini");
    put_text(path, "; caf\xe9\r\n[Race]\r\n LAPS= 4 # mine\r\nodd\r\n[warren]\r\nversion=2\r\n");
    assert_null(save_a_lap(path));
    assert_file(path, "; caf\xe9\r\n[Race]\r\n LAPS= 5 # mine\r\nodd\r\n[warren]\r\nversion=2\r\n");
}

TEST(a_new_key_joins_its_section_and_an_old_version_is_raised)
{
    g_autofree char *path = config_path("test.ini");
    put_text(path, "[race]\na=b\n\n# Next\n[warren]\nversion=1\n");
    assert_null(save_a_lap(path));
    assert_file(path, "[race]\na=b\nlaps = 1\n\n# Next\n[warren]\nversion=2\n");
}

TEST(each_damaged_file_is_set_aside_under_its_own_name)
{
    g_autofree char *path = config_path("test.ini"), *first = config_path("test.ini.damaged");
    g_autofree char *second = config_path("test.ini.damaged-2");
    put_text(path, "a=\x01\x02");
    assert_mentions(save_a_lap(path), "set aside as test.ini.damaged.");
    put_text(path, "Dear diary");
    assert_mentions(save_a_lap(path), "set aside as test.ini.damaged-2.");
    assert_file(first, "a=\x01\x02");
    assert_file(second, "Dear diary");
    assert_mentions(text_of(path), "laps = 1");
}

TEST(what_cannot_be_read_is_left_as_it_is)
{
    g_autofree char *huge = config_path("huge.ini"), *folder = config_path("folder.ini");
    const off_t size = (FILE_MAX_MIB << 20) + 1;
    put_text(huge, "");
    assert_int_equal(truncate(huge, size), 0);
    assert_int_equal(mkdir(folder, 0700), 0);
    assert_mentions(save_a_lap(huge), "past the limit");
    assert_mentions(save_a_lap(folder), "not a plain file");

    struct stat status;
    assert_int_equal(stat(huge, &status), 0);
    assert_int_equal(status.st_size, size);
    assert_true(g_file_test(folder, G_FILE_TEST_IS_DIR));
}

TEST(a_disk_that_fills_during_a_save_leaves_the_old_file_whole)
{
    g_autofree char *path = config_path("test.ini");
    put_text(path, "[race]\nlaps=4\n");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max});
    char *notice = save_a_lap(path);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_mentions(notice, "Cannot write ~/.config/warren/test.ini: ");
    assert_file(path, "[race]\nlaps=4\n");
}

static void *save_laps(void *path)
{
    for (int lap = 0; lap < 20; lap++)
        g_free(save_a_lap(path));
    return NULL;
}

TEST(two_writers_at_once_lose_no_edit)
{
    g_autofree char *path = config_path("test.ini");
    GThread *rival = g_thread_new("rival", save_laps, path);
    save_laps(path);
    g_thread_join(rival);
    assert_mentions(text_of(path), "laps = 40\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_file_reads_the_same_however_it_was_typed_or_saved),
        home_test(a_bad_or_repeated_line_is_named_and_spoils_no_other),
        home_test(any_jumble_of_lines_takes_a_value_and_gives_it_back),
        home_test(a_save_changes_one_value_and_keeps_the_rest),
        home_test(a_new_key_joins_its_section_and_an_old_version_is_raised),
        home_test(each_damaged_file_is_set_aside_under_its_own_name),
        home_test(what_cannot_be_read_is_left_as_it_is),
        home_test(a_disk_that_fills_during_a_save_leaves_the_old_file_whole),
        home_test(two_writers_at_once_lose_no_edit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
