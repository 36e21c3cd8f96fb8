#include "store/saver.h"

#include "scratch.h"
#include "store/folders.h"
#include "store/picture.h"

static void write_text(Saver *saver, const char *path, const char *text)
{
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    saver_write(saver, path, contents);
}

TEST(writes_and_removals_happen_in_order_and_finish_before_the_end)
{
    g_autofree char *kept = data_path("tracks/new/kept"), *gone = data_path("gone");
    Saver *saver = saver_new();
    saver_remove(saver, kept);
    write_text(saver, gone, "brief");
    saver_remove(saver, gone);
    saver_wait(saver);
    assert_null(saver_take_notice(saver));
    write_text(saver, kept, "first");
    write_text(saver, kept, "last");
    saver_free(saver);
    assert_file(kept, "last");
    assert_false(g_file_test(gone, G_FILE_TEST_EXISTS));
}

static char *pass_on(void *queue)
{
    return g_async_queue_pop(queue);
}

TEST(a_job_that_waits_does_not_hold_up_the_caller)
{
    g_autoptr(GAsyncQueue) queue = g_async_queue_new();
    Saver *saver = saver_new();
    saver_run(saver, pass_on, queue);
    assert_null(saver_take_notice(saver));
    g_async_queue_push(queue, g_strdup("done"));
    saver_wait(saver);
    assert_mentions(saver_take_notice(saver), "done");
    saver_free(saver);
}

TEST(a_run_of_failures_gives_one_notice)
{
    g_autofree char *obstacle = data_path("tracks"), *path = data_path("tracks/oval");
    put_text(obstacle, "");
    Saver *saver = saver_new();
    write_text(saver, path, "one");
    write_text(saver, path, "two");
    saver_wait(saver);
    assert_mentions(saver_take_notice(saver), "Cannot write ~/.local/share/warren/tracks/oval: ");
    assert_null(saver_take_notice(saver));
    saver_free(saver);
}

TEST(a_picture_takes_a_free_name_in_its_own_folder)
{
    g_autoptr(GBytes) png = g_bytes_new_static("PNG", 3);
    assert_mentions(picture_save("42", png), "/warren/pictures/42.png");
    assert_mentions(picture_save("42", png), "/warren/pictures/42-2.png");
    assert_mentions(picture_save("../a/b", png), "/warren/pictures/a-b.png");

    g_autofree char *essay = g_strnfill(1000, 'x');
    assert_mentions(picture_save(essay, png), "Saved ");
}

TEST(a_path_is_shown_as_valid_text_with_a_tilde_for_home)
{
    g_autofree char *inside = g_strconcat(g_get_home_dir(), "/caf\xe9", NULL);
    g_autofree char *beside = g_strconcat(g_get_home_dir(), "2/file", NULL);
    assert_mentions(path_for_display(inside), "~/caf\uFFFD");
    assert_mentions(path_for_display(beside), beside);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(writes_and_removals_happen_in_order_and_finish_before_the_end),
        home_test(a_job_that_waits_does_not_hold_up_the_caller),
        home_test(a_run_of_failures_gives_one_notice),
        home_test(a_picture_takes_a_free_name_in_its_own_folder),
        home_test(a_path_is_shown_as_valid_text_with_a_tilde_for_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
