// As much of UnityEngine as the manual's behaviour names, so that it at least compiles and runs against something.
using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public enum FindObjectsSortMode { None }

    public class Transform
    {
        public Vector3 position, eulerAngles;

        public Vector3 TransformPoint(Vector3 v) => new(v.x + position.x, v.y + position.y, v.z + position.z);
    }

    public class Component
    {
        public Transform transform { get; } = new();

        public static Component[] All { get; set; } = Array.Empty<Component>();

        public static T[] FindObjectsByType<T>(FindObjectsSortMode order) where T : Component =>
            Array.ConvertAll(Array.FindAll(All, each => each is T), each => (T)each);
    }

    public class MonoBehaviour : Component { }

    public class Mesh
    {
        public Vector3[] vertices;
        public int[] triangles;
    }

    public class MeshCollider : Component { public Mesh sharedMesh; }

    public class Camera : Component { public static Camera main { get; } = new(); }

    public static class Time { public static float deltaTime => 1f / 144; }

    public static class Debug
    {
        public static void LogWarning(string text) => throw new InvalidOperationException(text);
    }

    public static class Input
    {
        public static float GetAxisRaw(string axis) => axis == "Vertical" ? 1 : 0;

        public static bool GetButton(string button) => false;
    }
}
