using System.Numerics;
using Lunge;

static class MotorAlone
{
    public static Body WalkForASecond(Vector3[] vertices, int[] indices)
    {
        using var motor = new Motor(Axes.Unity, Geometry.Triangles(vertices, indices));
        Body body = Body.Default;
        motor.Place(ref body, new Vector3(0, 1, 0));
        for (int tick = 0; tick < 60; tick++)
        {
            body.Velocity = new Vector3(0, body.Velocity.Y - 20f / 60, 4);
            motor.Move(ref body, 1f / 60);
        }
        return body;
    }
}
