using System;
using System.Numerics;
using Lunge;

static class Walk
{
    const string Level = @"
        box = [{ min = [-20, -1, -20], max = [20, 0, 20] }, { min = [4, 0, -20], max = [5, 0.7, 20] }]
        zone = [{ type = 'goal', min = [12, 0, -2], max = [14, 2, 2] }]
        player = { kind = 'scout', at = [0, 0, 0] }";

    public static int Main()
    {
        using var setup = new Setup(Axes.RightHanded);
        using Scene scene = setup.ParseScene(Level);
        using var world = new World(scene);
        ActorId player = world.FindActor("player");

        while (world.Info.Outcome == Outcome.Playing && world.Info.Time < 10)
        {
            bool atTheWall = world.GetActor(player).Position.X is > 3 and < 4;
            world.Control(player, new Intent { Move = Vector2.UnitX, Held = atTheWall ? Buttons.Jump : Buttons.None });
            world.Step();
            foreach (WorldEvent happened in world.Events) Console.WriteLine($"{happened.Type} at {happened.Position}");
        }
        Console.WriteLine(world.Info.Outcome);
        return world.Info.Outcome == Outcome.Won ? 0 : 1;
    }
}
