#include "view/vehicles/figure.h"

#include <glib.h>

#define WHEEL_STROKES 8

#define SKIN 0xe6b08a
#define RUBBER 0x26282e
#define HELMET 0xf6f1e4
#define STEEL 0x7c808a

// Metres, as in models/people.py. Joints are on the right, from between the hips.
static const struct {
    vec3s hip, shoulder, neck;
    float thigh, shin, upper_arm, forearm;
    vec3s head; // its centre, from the neck
} BODY = {.hip = {{0.088F, 0, 0}},
          .shoulder = {{0.2F, 0.49F, 0}},
          .neck = {{0, 0.55F, 0}},
          .thigh = 0.43F,
          .shin = 0.42F,
          .upper_arm = 0.29F,
          .forearm = 0.3F,
          .head = {{0, 0.15F, 0}}};

typedef struct {
    ModelPart head;
    float head_size;
    uint32_t trousers, hands;
    ModelPart frame; // of the machine; its fork and its wheel follow it
} Outfit;

static const Outfit OUTFITS[VEHICLE_KIND_COUNT] = {
    [VEHICLE_MOTORCYCLE] = {PART_MOTORCYCLIST_HEAD, 1, 0x30333c, RUBBER, PART_MOTORCYCLE_FRAME},
    [VEHICLE_BICYCLE] = {PART_CYCLIST_HEAD, 1, 0x343c52, SKIN, PART_BICYCLE_FRAME},
    [VEHICLE_PEDESTRIAN] = {PART_ADULT_HEAD, 1, 0x3c527c, SKIN},
    [VEHICLE_CHILD] = {PART_CHILD_HEAD, 1.33F, 0x4468a8, SKIN},
};

// Each part's strokes, in its own space. A colour of 0 is the piece's tint.
static const struct {
    ModelPart part;
    vec3s from, to;
    float radius;
    uint32_t colour;
} STROKES[] = {
    {PART_PERSON_TORSO, {{0, 0.13F, 0}}, {{0, 0.4F, 0}}, 0.145F, 0},
    {PART_PERSON_TORSO, {{-0.14F, 0.47F, 0}}, {{0.14F, 0.47F, 0}}, 0.1F, 0},
    {PART_PERSON_UPPER_ARM, {{0, 0, 0}}, {{0, -0.29F, 0}}, 0.054F, 0},
    {PART_PERSON_FOREARM, {{0, 0, 0}}, {{0, -0.24F, 0}}, 0.044F, 0},
    {PART_PERSON_HAND, {{0, 0.01F, 0}}, {{0, -0.01F, 0}}, 0.042F, 0},
    {PART_PERSON_THIGH, {{0, 0, 0}}, {{0, -0.43F, 0}}, 0.078F, 0},
    {PART_PERSON_SHIN, {{0, 0, 0}}, {{0, -0.39F, 0}}, 0.058F, 0},
    {PART_PERSON_SHOE, {{0, -0.035F, 0.03F}}, {{0, -0.035F, -0.13F}}, 0.045F, RUBBER},
    {PART_PERSON_SATCHEL, {{0, 0.25F, 0.16F}}, {{0, 0.39F, 0.16F}}, 0.11F, 0xf5c22a},
    {PART_ADULT_HEAD, {{0, 0.13F, -0.03F}}, {{0, 0.14F, -0.04F}}, 0.09F, SKIN},
    {PART_ADULT_HEAD, {{0, 0.17F, 0}}, {{0, 0.17F, 0.015F}}, 0.102F, 0x4a3226},
    {PART_CHILD_HEAD, {{0, 0.13F, -0.03F}}, {{0, 0.14F, -0.04F}}, 0.09F, SKIN},
    {PART_CHILD_HEAD, {{0, 0.17F, 0}}, {{0, 0.17F, 0.015F}}, 0.102F, 0xb87a34},
    {PART_CYCLIST_HEAD, {{0, 0.12F, -0.03F}}, {{0, 0.13F, -0.04F}}, 0.09F, SKIN},
    {PART_CYCLIST_HEAD, {{0, 0.18F, -0.03F}}, {{0, 0.18F, 0.04F}}, 0.108F, HELMET},
    {PART_MOTORCYCLIST_HEAD, {{0, 0.15F, -0.01F}}, {{0, 0.15F, 0.01F}}, 0.135F, HELMET},
    {PART_MOTORCYCLIST_HEAD, {{-0.04F, 0.14F, -0.11F}}, {{0.04F, 0.14F, -0.11F}}, 0.06F, RUBBER},
    {PART_BICYCLE_FRAME, {{0, 0.83F, -0.34F}}, {{0, 0.76F, 0.26F}}, 0.024F, 0},
    {PART_BICYCLE_FRAME, {{0, 0.75F, -0.36F}}, {{0, 0.28F, 0.12F}}, 0.024F, 0},
    {PART_BICYCLE_FRAME, {{0, 0.88F, 0.3F}}, {{0, 0.28F, 0.12F}}, 0.024F, 0},
    {PART_BICYCLE_FRAME, {{0, 0.76F, 0.26F}}, {{0, 0.34F, 0.54F}}, 0.018F, 0},
    {PART_BICYCLE_FORK, {{0, 1, -0.3F}}, {{0, 0.34F, -0.54F}}, 0.022F, 0},
    {PART_BICYCLE_FORK, {{-0.28F, 1.04F, -0.29F}}, {{0.28F, 1.04F, -0.29F}}, 0.018F, STEEL},
    {PART_MOTORCYCLE_FRAME, {{0, 0.4F, -0.14F}}, {{0, 0.4F, 0.14F}}, 0.2F, STEEL},
    {PART_MOTORCYCLE_FRAME, {{0, 0.81F, -0.28F}}, {{0, 0.78F, -0.05F}}, 0.16F, 0},
    {PART_MOTORCYCLE_FRAME, {{0, 0.68F, 0.15F}}, {{0, 0.83F, 0.88F}}, 0.12F, 0},
    {PART_MOTORCYCLE_FORK, {{0, 0.9F, -0.46F}}, {{0, 0.31F, -0.725F}}, 0.05F, STEEL},
    {PART_MOTORCYCLE_FORK, {{0, 0.9F, -0.55F}}, {{0, 0.88F, -0.58F}}, 0.125F, 0},
    {PART_MOTORCYCLE_FORK, {{0, 0.865F, -0.68F}}, {{0, 0.865F, -0.69F}}, 0.07F, 0xfff6dc},
    {PART_MOTORCYCLE_FORK, {{-0.37F, 1.02F, -0.38F}}, {{0.37F, 1.02F, -0.38F}}, 0.022F, STEEL},
};

// Metres, to the middle of the tyre and across half of it.
static const struct {
    ModelPart part;
    float radius, thickness;
} TYRES[] = {{PART_BICYCLE_WHEEL, 0.325F, 0.028F}, {PART_MOTORCYCLE_WHEEL, 0.25F, 0.075F}};

static void add_piece(Figure *figure, FigurePiece piece)
{
    g_assert(figure->count < FIGURE_MAX_PIECES);
    figure->pieces[figure->count++] = piece;
}

static void add_cloth(Figure *figure, ModelPart part, mat4s placement, Colour tint)
{
    add_piece(figure, (FigurePiece){.part = part, .placement = placement, .tint = tint});
}

static void add_paintwork(Figure *figure, ModelPart part, mat4s placement, Colour tint)
{
    add_piece(figure,
              (FigurePiece){.part = part, .placement = placement, .tint = tint, .glossy = true});
}

// The model matrix of a bone that hangs from one joint to the next.
static mat4s bone_matrix(vec3s from, vec3s to, vec3s hinge)
{
    vec3s up = glms_vec3_normalize(glms_vec3_sub(from, to));
    return (mat4s){.col = {glms_vec4(hinge, 0), glms_vec4(up, 0),
                           glms_vec4(glms_vec3_cross(hinge, up), 0), glms_vec4(from, 1)}};
}

typedef struct {
    mat4s upper, lower;
    vec3s end;
} Limb;

// Two-bone inverse kinematics. The middle joint points as nearly along `bend` as it can.
static Limb reach(vec3s root, vec3s target, vec3s bend, float upper, float lower)
{
    vec3s along = glms_vec3_normalize(glms_vec3_sub(target, root));
    vec3s hinge = glms_vec3_normalize(glms_vec3_cross(along, bend));
    float span = glm_clamp(glms_vec3_distance(root, target), 0.2F * upper, upper + lower);
    float down = (span * span + upper * upper - lower * lower) / (2 * span);
    vec3s joint = glms_vec3_muladds(along, down, root);
    joint = glms_vec3_muladds(glms_vec3_cross(hinge, along),
                              sqrtf(fmaxf(upper * upper - down * down, 0)), joint);
    vec3s end = glms_vec3_muladds(along, span, root);
    return (Limb){bone_matrix(root, joint, hinge), bone_matrix(joint, end, hinge), end};
}

static void add_limbs(Figure *figure, const BodyPose *posture, mat4s torso, const Outfit *outfit,
                      Colour top)
{
    mat4s root = posture->root;
    for (int i = 0; i < 2; i++) {
        vec3s mirror = v3(i ? 1 : -1, 1, 1);
        Limb arm = reach(glms_mat4_mulv3(torso, glms_vec3_mul(BODY.shoulder, mirror), 1),
                         posture->hands[i], posture->elbows[i], BODY.upper_arm, BODY.forearm);
        mat4s forearm = glms_mat4_mul(root, arm.lower);
        add_cloth(figure, PART_PERSON_UPPER_ARM, glms_mat4_mul(root, arm.upper), top);
        add_cloth(figure, PART_PERSON_FOREARM, forearm, top);
        add_cloth(figure, PART_PERSON_HAND, glms_translate_y(forearm, -BODY.forearm),
                  colour_hex(outfit->hands));

        Limb leg = reach(glms_vec3_add(posture->pelvis, glms_vec3_mul(BODY.hip, mirror)),
                         posture->ankles[i], posture->knees[i], BODY.thigh, BODY.shin);
        Colour trousers = colour_hex(outfit->trousers);
        add_cloth(figure, PART_PERSON_THIGH, glms_mat4_mul(root, leg.upper), trousers);
        add_cloth(figure, PART_PERSON_SHIN, glms_mat4_mul(root, leg.lower), trousers);
        add_cloth(figure, PART_PERSON_SHOE,
                  glms_rotate_x(glms_translate(root, leg.end), -posture->heels[i]), trousers);
    }
}

static void add_machine(Figure *figure, VehicleKind kind, Colour colour, const Activity *activity)
{
    MachinePose pose = machine_pose(kind, activity);
    ModelPart frame = OUTFITS[kind].frame;
    add_paintwork(figure, frame, pose.frame, colour);
    add_paintwork(figure, frame + 1, pose.fork, colour);
    for (int i = 0; i < 2; i++)
        add_paintwork(figure, frame + 2, pose.wheels[i], colour);
    if (kind == VEHICLE_BICYCLE)
        add_paintwork(figure, PART_BICYCLE_CRANKS, pose.cranks, colour);
}

Figure figure_new(VehicleKind kind, Colour colour, const Activity *activity)
{
    const Outfit *outfit = &OUTFITS[kind];
    BodyPose posture = posture_of(kind, activity);
    mat4s hips = glms_rotate_x(glms_translate_make(posture.pelvis), -posture.stoop);
    mat4s torso = glms_rotate_y(hips, -posture.twist), chest = glms_mat4_mul(posture.root, torso);
    // However far they stoop, the head stays up.
    mat4s head = glms_translate_make(glms_mat4_mulv3(torso, BODY.neck, 1));
    head = glms_rotate_x(glms_rotate_z(head, -posture.head_tilt), -0.2F * posture.stoop);
    head = glms_mat4_mul(posture.root, glms_rotate_y(head, -posture.twist - posture.head_turn));
    head = glms_scale_uni(head, outfit->head_size);

    Figure figure = {.head = glms_mat4_mulv3(head, BODY.head, 1)};
    add_cloth(&figure, PART_PERSON_HIPS, glms_mat4_mul(posture.root, hips),
              colour_hex(outfit->trousers));
    add_cloth(&figure, PART_PERSON_TORSO, chest, colour);
    add_paintwork(&figure, outfit->head, head, colour);
    add_limbs(&figure, &posture, torso, outfit, colour);
    if (kind == VEHICLE_CHILD)
        add_cloth(&figure, PART_PERSON_SATCHEL, chest, colour);
    if (!vehicle_is_on_foot(kind))
        add_machine(&figure, kind, colour, activity);
    return figure;
}

// ---- Sketches

static float nearness(const FigureStroke *stroke, vec3s towards_eye)
{
    return glms_vec3_dot(glms_vec3_center(stroke->ends[0], stroke->ends[1]), towards_eye);
}

// Takes a stroke in a piece's space, and inserts it in order.
static void add_stroke(FigureSketch *sketch, FigureStroke stroke, mat4s placement,
                       vec3s towards_eye)
{
    g_assert(sketch->count < SKETCH_MAX_STROKES);
    for (int end = 0; end < 2; end++)
        stroke.ends[end] = glms_mat4_mulv3(placement, stroke.ends[end], 1);
    stroke.radius *= glms_vec3_norm(glms_vec3(placement.col[0]));
    float near = nearness(&stroke, towards_eye);
    int place = sketch->count++;
    for (; place > 0 && nearness(&sketch->strokes[place - 1], towards_eye) > near; place--)
        sketch->strokes[place] = sketch->strokes[place - 1];
    sketch->strokes[place] = stroke;
}

static vec3s on_rim(float radius, int corner)
{
    double angle = TAU * corner / WHEEL_STROKES;
    return v3(0, radius * cos(angle), radius * sin(angle));
}

FigureSketch figure_sketch(const Figure *figure, mat4s placement, vec3s towards_eye)
{
    FigureSketch sketch = {.count = 0};
    for (const FigurePiece *piece = figure->pieces; piece < figure->pieces + figure->count;
         piece++) {
        mat4s placed = glms_mat4_mul(placement, piece->placement);
        for (size_t i = 0; i < G_N_ELEMENTS(STROKES); i++)
            if (STROKES[i].part == piece->part)
                add_stroke(
                    &sketch,
                    (FigureStroke){{STROKES[i].from, STROKES[i].to},
                                   STROKES[i].radius,
                                   STROKES[i].colour ? colour_hex(STROKES[i].colour) : piece->tint},
                    placed, towards_eye);
        for (size_t i = 0; i < G_N_ELEMENTS(TYRES); i++)
            for (int corner = 0; corner < WHEEL_STROKES && TYRES[i].part == piece->part; corner++)
                add_stroke(&sketch,
                           (FigureStroke){{on_rim(TYRES[i].radius, corner),
                                           on_rim(TYRES[i].radius, corner + 1)},
                                          TYRES[i].thickness,
                                          colour_hex(RUBBER)},
                           placed, towards_eye);
    }
    return sketch;
}
