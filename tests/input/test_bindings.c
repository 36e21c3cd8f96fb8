#include "input/bindings.h"

#include "testing.h"

TEST(the_defaults_bind_every_action_with_no_conflict)
{
    Bindings bindings = bindings_default();
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Key *keys = bindings.keys[action];
        assert_true(keys[SLOT_FIRST] != KEY_NONE || keys[SLOT_PAD] != KEY_NONE);
        for (Slot slot = 0; slot < BINDING_SLOTS; slot++) {
            assert_int_equal(bindings_conflict(&bindings, action, slot), ACTION_COUNT);
            assert_true(keys[slot] == KEY_NONE || key_is_pad(keys[slot]) == (slot == SLOT_PAD));
        }
    }
}

TEST(a_conflict_is_seen_from_both_sides)
{
    Bindings bindings = bindings_default();
    bindings.keys[ACTION_FORWARD][SLOT_SECOND] = KEY_N;
    assert_int_equal(bindings_conflict(&bindings, ACTION_FORWARD, SLOT_SECOND), ACTION_NEXT_TIME);
    assert_int_equal(bindings_conflict(&bindings, ACTION_NEXT_TIME, SLOT_FIRST), ACTION_FORWARD);
    assert_int_equal(bindings_conflict(&bindings, ACTION_FORWARD, SLOT_FIRST), ACTION_COUNT);
}

TEST(actions_run_by_group_and_share_no_name_or_title)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        assert_non_null(group_title(action_group(action)));
        for (Action earlier = 0; earlier < action; earlier++) {
            assert_true(action_group(earlier) <= action_group(action));
            assert_string_not_equal(action_name(earlier), action_name(action));
            assert_string_not_equal(action_title(earlier), action_title(action));
        }
    }
}

TEST(keys_are_found_by_name_in_any_case)
{
    for (Key key = KEY_A; key < KEY_COUNT; key++)
        assert_int_equal(key_from_name(key_name(key)), key);
    assert_int_equal(key_from_name("leftSHIFT"), KEY_LEFT_SHIFT);
    assert_int_equal(key_from_name("f12"), KEY_F12);
    assert_int_equal(key_from_name("Space"), KEY_SPACE);
    assert_int_equal(key_from_name("KeypadEnter"), KEY_KEYPAD_ENTER);
    assert_int_equal(key_from_name("PadLeftStickUp"), KEY_PAD_LEFT_STICK_UP);
    assert_int_equal(key_from_name("Turbo"), KEY_NONE);
}

TEST(each_run_of_labels_ends_on_its_own_key)
{
    assert_string_equal(key_label(KEY_SLASH), "/");
    assert_string_equal(key_label(KEY_RIGHT_ALT), "Right Alt");
    assert_string_equal(key_label(KEY_KEYPAD_ENTER), "Num Enter");
    assert_string_equal(key_label(KEY_MOUSE_RIGHT), "Right click");
    assert_string_equal(key_label(KEY_PAD_RIGHT_THUMB), "RS click");
    assert_string_equal(key_label(KEY_PAD_RIGHT_STICK_DOWN), "RS down");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_bind_every_action_with_no_conflict),
        cmocka_unit_test(a_conflict_is_seen_from_both_sides),
        cmocka_unit_test(actions_run_by_group_and_share_no_name_or_title),
        cmocka_unit_test(keys_are_found_by_name_in_any_case),
        cmocka_unit_test(each_run_of_labels_ends_on_its_own_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
