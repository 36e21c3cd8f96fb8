#include "view/buildings/roof.h"

#define BOARD 0.28 // metres deep

// One slope's corners, anticlockwise from the left end of its lower edge.
static void slope_corners(const Roof *roof, int turn, double lowered, vec3s corners[4])
{
    Wall wall = wall_of(roof->box, direction_turned(roof->gable, turn));
    double run = wall_of(roof->box, roof->gable).length / 2, out = roof->overhang;
    double edge = roof->eaves - (roof->ridge - roof->eaves) * out / run - lowered;
    corners[0] = wall_point(wall, -out, edge, out);
    corners[1] = wall_point(wall, wall.length + out, edge, out);
    corners[2] = wall_point(wall, wall.length + out, roof->ridge - lowered, -run);
    corners[3] = wall_point(wall, -out, roof->ridge - lowered, -run);
}

void roof_add_gabled(Mesh *mesh, const Roof *roof)
{
    for (int turn = 1; turn <= 3; turn += 2) {
        vec3s slope[4];
        slope_corners(roof, turn, 0, slope);
        shape_face(mesh, material_matte(roof->tiles), slope, 4);

        Wall end = wall_of(roof->box, direction_turned(roof->gable, turn - 1));
        vec3s gable[] = {wall_point(end, 0, roof->eaves, 0),
                         wall_point(end, end.length, roof->eaves, 0),
                         wall_point(end, end.length / 2, roof->ridge, 0)};
        shape_face(mesh, material_matte(roof->wall), gable, 3);
    }
}

void roof_add_edges(Mesh *mesh, const Roof *roof, Colour colour)
{
    Vertex material = material_fading(material_matte(colour), roof->tiles);
    for (int turn = 1; turn <= 3; turn += 2) {
        vec3s top[4], under[4];
        slope_corners(roof, turn, 0, top);
        slope_corners(roof, turn, BOARD, under);
        shape_quad(mesh, material, under[3], under[2], under[1], under[0]);
        for (int from = 3, to = 0; to < 3; from = to++)
            shape_quad(mesh, material, under[from], under[to], top[to], top[from]);
    }
}
