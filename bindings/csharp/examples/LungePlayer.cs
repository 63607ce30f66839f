using System;
using Lunge;
using UnityEngine;

#pragma warning disable CA1001, CA1050 // Unity ends a behaviour by OnDestroy, and its scripts need no namespace.
public class LungePlayer : MonoBehaviour
{
    World world;
    FixedStep clock;
    ActorId player;

    void Start()
    {
        using var setup = new Setup(Axes.Unity);
        foreach (MeshCollider solid in FindObjectsByType<MeshCollider>(FindObjectsSortMode.None))
        {
            var points = Array.ConvertAll(solid.sharedMesh.vertices, v => ToLunge(solid.transform.TransformPoint(v)));
            setup.AddSolid(Geometry.Triangles(points, solid.sharedMesh.triangles));
        }
        using Scene scene = setup.ParseScene("player = { kind = 'explorer' }");
        world = new World(scene);
        foreach (string warning in world.GetWarnings()) Debug.LogWarning(warning);
        clock = new FixedStep(world);
        player = world.FindActor("player");
        world.Send(Effect.Teleport(player, ToLunge(transform.position), transform.eulerAngles.y));
        world.Step();
    }

    void Update()
    {
        world.Control(player, new Intent
        {
            Move = new(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical")),
            Yaw = Camera.main.transform.eulerAngles.y,
            Held = Input.GetButton("Jump") ? Buttons.Jump : Buttons.None,
        });
        clock.Advance(Time.deltaTime);
        while (clock.NextTick()) world.Step();

        Actor actor = world.GetActor(player);
        var feet = actor.PositionAt(clock.Blend);
        transform.position = new Vector3(feet.X, feet.Y, feet.Z);
        transform.eulerAngles = new Vector3(0, actor.YawAt(clock.Blend), 0);
    }

    void OnDestroy() => world?.Dispose();

    static System.Numerics.Vector3 ToLunge(Vector3 v) => new(v.x, v.y, v.z);
}
