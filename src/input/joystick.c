#include "input/joystick.h"

#include <math.h>
#include <string.h>

// Changes in an axis, whose whole range is 2.
#define JITTER 0.02
#define PUSH 0.3

void joystick_plug_in(Joystick *joystick, JoystickModel model)
{
    *joystick = (Joystick){.name = model.name, .is_known = model.is_known};
    // A pad's motion sensors share its GUID, so the name is needed too.
    g_snprintf(joystick->id, sizeof joystick->id, "%s-%s", model.guid, model.name);
    g_strcanon(joystick->id, JOYSTICK_ID_CHARACTERS, '-');
}

void joystick_move(Joystick *joystick, JoystickMotion motion)
{
    int control = motion.control;
    joystick->values[control] = motion.value;
    if (control >= JOYSTICK_AXES) {
        joystick->was_pressed |= motion.value != 0;
        joystick->just_pressed |= motion.value != 0;
        return;
    }
    if (!joystick->has_reading[control])
        joystick->first_readings[control] = motion.value;
    double distance = fabsf(motion.value - joystick->first_readings[control]);
    joystick->has_reading[control] = true;
    joystick->has_moved[control] |= distance > JITTER;
    joystick->was_pushed |= distance > PUSH;
}

bool joystick_sources_overlap(JoystickSource a, JoystickSource b)
{
    return a.control == b.control && (a.full - a.rest) * (b.full - b.rest) > 0;
}

double joystick_travel(const Joystick *joystick, JoystickSource source)
{
    if (!joystick_source_exists(source) ||
        (source.control < JOYSTICK_AXES && !joystick->has_moved[source.control]))
        return 0;
    double travel = (joystick->values[source.control] - source.rest) / (source.full - source.rest);
    return CLAMP(travel, 0, 1);
}

// MAX_MAPPINGS if there is none. An empty id finds an unused one.
static int find_mapping(const JoystickMapping mappings[MAX_MAPPINGS], const char *id)
{
    int index = 0;
    while (index < MAX_MAPPINGS && strcmp(mappings[index].id, id) != 0)
        index++;
    return index;
}

const JoystickMapping *joystick_mapping(const JoystickMapping mappings[MAX_MAPPINGS],
                                        const Joystick *joystick)
{
    int index = joystick->name ? find_mapping(mappings, joystick->id) : MAX_MAPPINGS;
    return index < MAX_MAPPINGS ? &mappings[index] : NULL;
}

bool joystick_mappings_match(const JoystickMapping *a, const JoystickMapping *b)
{
    for (int i = 0; i < PAD_KEY_COUNT; i++) {
        JoystickSource x = a->sources[i], y = b->sources[i];
        if (x.control != y.control || x.rest != y.rest || x.full != y.full)
            return false;
    }
    return a->kind == b->kind && strcmp(a->id, b->id) == 0;
}

static void close_gaps(JoystickMapping mappings[MAX_MAPPINGS])
{
    int count = 0;
    for (int index = 0; index < MAX_MAPPINGS; index++) {
        JoystickMapping mapping = mappings[index];
        mappings[index] = (JoystickMapping){0};
        if (*mapping.id)
            mappings[count++] = mapping;
    }
}

static JoystickMapping *add_mapping(JoystickMapping mappings[MAX_MAPPINGS], const char *id)
{
    close_gaps(mappings); // a settings file may skip numbers
    int index = find_mapping(mappings, "");
    if (index == MAX_MAPPINGS) {
        index--;
        memmove(mappings, mappings + 1, (MAX_MAPPINGS - 1) * sizeof *mappings);
    }
    mappings[index] = (JoystickMapping){0};
    g_strlcpy(mappings[index].id, id, JOYSTICK_ID_SIZE);
    return &mappings[index];
}

void joystick_assign(JoystickMapping mappings[MAX_MAPPINGS], const char *id, JoystickKind kind,
                     Key key, JoystickSource source)
{
    int index = find_mapping(mappings, id);
    JoystickMapping *mapping = index < MAX_MAPPINGS ? &mappings[index] : add_mapping(mappings, id);
    for (int i = 0; i < PAD_KEY_COUNT; i++)
        if (joystick_sources_overlap(mapping->sources[i], source))
            mapping->sources[i] = (JoystickSource){0};
    mapping->kind = kind;
    mapping->sources[key - KEY_PAD_A] = source;
}

void joystick_forget(JoystickMapping mappings[MAX_MAPPINGS], const char *id)
{
    int index = find_mapping(mappings, id);
    if (index < MAX_MAPPINGS)
        mappings[index] = (JoystickMapping){0};
    close_gaps(mappings);
}

bool joystick_overrides(const JoystickMapping *mapping, Key key, JoystickSource source)
{
    for (int i = 0; i < PAD_KEY_COUNT; i++)
        if (joystick_sources_overlap(mapping->sources[i], source))
            return true;
    return joystick_source_exists(mapping->sources[key - KEY_PAD_A]);
}
