#include "testing.h"
#include "ui/undo.h"

static Snapshot state_of(int number)
{
    return (Snapshot){.contents = g_bytes_new(&number, sizeof number)};
}

static int number_at(const Undo *undo, int steps)
{
    return *(const int *)g_bytes_get_data(undo_peek(undo, steps)->contents, NULL);
}

TEST(a_shared_attachment_counts_once_towards_the_budget)
{
    Undo undo = {0};
    g_autoptr(GBytes) large = g_bytes_new_take(g_malloc0(UNDO_MAX_BYTES / 2), UNDO_MAX_BYTES / 2);
    undo_record(&undo, state_of(0));
    for (int i = 0; i < 100; i++)
        undo_record(&undo, (Snapshot){state_of(i).contents, g_bytes_ref(large)});
    assert_ptr_equal(undo_peek(&undo, -99)->attachment, large);
    assert_null(undo_peek(&undo, -100)->attachment);
    undo_free(&undo);
}

TEST(an_edit_after_undoing_forgets_what_could_be_redone)
{
    Undo undo = {0};
    for (int i = 0; i < 4; i++)
        undo_record(&undo, state_of(i));
    undo.present -= 2;
    assert_int_equal(number_at(&undo, 2), 3);
    undo_record(&undo, state_of(9));
    assert_null(undo_peek(&undo, 1));
    assert_int_equal(number_at(&undo, 0), 9);
    assert_int_equal(number_at(&undo, -1), 1);
    assert_null(undo_peek(&undo, -3));
    undo_free(&undo);
}

TEST(an_edit_that_changes_nothing_is_no_step_and_keeps_the_redo)
{
    Undo undo = {0};
    undo_record(&undo, state_of(1));
    undo_record(&undo, state_of(2));
    undo.present--;
    undo_record(&undo, state_of(1));
    assert_null(undo_peek(&undo, -1));
    assert_int_equal(number_at(&undo, 1), 2);
    undo_free(&undo);
}

TEST(the_oldest_steps_are_dropped_for_new_ones)
{
    Undo undo = {0};
    for (int i = 0; i <= UNDO_MAX_STEPS + 50; i++)
        undo_record(&undo, state_of(i));
    assert_int_equal(number_at(&undo, -UNDO_MAX_STEPS), 50);
    assert_null(undo_peek(&undo, -UNDO_MAX_STEPS - 1));
    undo_free(&undo);
}

TEST(huge_states_keep_one_step_back_and_no_more)
{
    Undo undo = {0};
    for (size_t size = UNDO_MAX_BYTES; size < UNDO_MAX_BYTES + 4; size++)
        undo_record(&undo, (Snapshot){.contents = g_bytes_new_take(g_malloc0(size), size)});
    assert_int_equal(g_bytes_get_size(undo_peek(&undo, -1)->contents), UNDO_MAX_BYTES + 2);
    assert_null(undo_peek(&undo, -2));
    undo_free(&undo);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shared_attachment_counts_once_towards_the_budget),
        cmocka_unit_test(an_edit_after_undoing_forgets_what_could_be_redone),
        cmocka_unit_test(an_edit_that_changes_nothing_is_no_step_and_keeps_the_redo),
        cmocka_unit_test(the_oldest_steps_are_dropped_for_new_ones),
        cmocka_unit_test(huge_states_keep_one_step_back_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
