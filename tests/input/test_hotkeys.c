#include "input/hotkeys.h"

#include "simulate.h"
#include "testing.h"

// What each layout prints, from KEY_A to KEY_9 and then from KEY_MINUS to KEY_SLASH.
#define US "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-=[]\\;'`,./"
#define GERMAN "ABCDEFGHIJKLMNOPQRSTUVWXZY0123456789ß´Ü+#ÖÄ^,.-"
#define SPANISH "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'¡`+ÇÑ´º,.-"
#define DVORAK "AXJE.UIDCHTNMBRL'POYGK,QF;0123456789[]/=\\S-`WVZ"
#define FRENCH "QBCDEFGHIJKL,NOPARSTUVZXYWÀ&É\"'(-È_Ç)=^$*MÙ²;:!"
#define RUSSIAN "ФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ0123456789-=ХЪ\\ЖЭЁБЮ."

static const Action REPLAY[] = {ACTION_REPLAY, ACTION_COUNT};

static Input with_layout(const char *printed)
{
    Input input = input_new();
    for (Key key = KEY_A; key < KEY_COUNT; key++) {
        if (key_prints(key)) {
            g_utf8_strncpy(input.caps.text[key], printed, 1);
            printed = g_utf8_next_char(printed);
        }
    }
    assert_string_equal(printed, "");
    return input;
}

static void assert_label(const char *layout, const char *us_label, const char *expected)
{
    Input input = with_layout(layout), translated;
    hotkeys_translate(&translated, &input, NULL);
    g_autofree char *label = hotkeys_label(&translated, us_label);
    assert_string_equal(label, expected);
}

TEST(a_press_has_one_name_whose_label_is_what_the_key_prints)
{
    const char *const layouts[] = {US, GERMAN, SPANISH, DVORAK, FRENCH, RUSSIAN};
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        bool named[KEY_COUNT] = {0};
        for (Key position = KEY_A; position < KEY_MOUSE_LEFT; position++) {
            Input input = with_layout(layouts[i]), translated;
            down(&input, position);
            hotkeys_translate(&translated, &input, REPLAY);
            Key name = input_any_pressed(&translated);
            assert_false(name == KEY_NONE || named[name]);
            named[name] = true;
            assert_string_equal(input_key_label(&translated, name),
                                input_key_label(&input, position));
            translated.pressed[name] = false;
            assert_int_equal(input_any_pressed(&translated), KEY_NONE);
        }
    }
}

TEST(help_shows_what_the_keys_print)
{
    assert_label(US, "[  ]  ,  .", "[  ]  ,  .");
    assert_label(GERMAN, "[  ]  Z", "Ü  #  Z");
    assert_label(SPANISH, "[  ]", "`  Ç");
    assert_label(DVORAK, "[  ]  ,  .  W", "[  ]  ,  .  W");
    assert_label(FRENCH, "[  ]  ,  .  2  +  -", "^  $  ,  :  É  +  -");
    assert_label(RUSSIAN, "W  Ctrl+Z  Page up", "Ц  Ctrl+Z  Page up");
}

TEST(a_key_that_a_command_needs_is_no_hotkey)
{
    Input input = with_layout(DVORAK), translated;
    down(&input, KEY_K); // prints T
    hotkeys_translate(&translated, &input, NULL);
    assert_true(translated.pressed[KEY_T]);
    hotkeys_translate(&translated, &input, REPLAY);
    assert_false(translated.pressed[KEY_T]);
    assert_true(input_pressed(&translated, ACTION_REPLAY));
}

TEST(a_modifier_that_only_the_system_saw_makes_a_chord)
{
    Input input = input_new();
    input_handle(&input, (Event){.kind = EVENT_KEY_DOWN, .key = KEY_M, .modified = true});
    assert_false(input_pressed(&input, ACTION_MAP));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_has_one_name_whose_label_is_what_the_key_prints),
        cmocka_unit_test(help_shows_what_the_keys_print),
        cmocka_unit_test(a_key_that_a_command_needs_is_no_hotkey),
        cmocka_unit_test(a_modifier_that_only_the_system_saw_makes_a_chord),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
