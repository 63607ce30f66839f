#nullable enable
using System;
using System.Linq;
using System.Numerics;

namespace Lunge
{
    /// <summary>Triangles or lines from your own buffers, which it copies.</summary>
    public sealed class Geometry
    {
        private readonly Vector3[] vertices;
        private readonly int[] indices;
        private readonly GeometryForm form;

        private Geometry(GeometryForm form, Vector3[] vertices, int[] indices) =>
            (this.form, this.vertices, this.indices) = (form, vertices, indices);

        /// <summary>Each three indices are a triangle, which is solid from both sides.</summary>
        public static Geometry Triangles(ReadOnlySpan<Vector3> vertices, ReadOnlySpan<int> indices) =>
            new Geometry(GeometryForm.Triangles, vertices.ToArray(), indices.ToArray());

        /// <summary>Each three corners are a triangle, which is solid from both sides.</summary>
        public static Geometry Triangles(ReadOnlySpan<Vector3> corners) => Triangles(corners, InOrder(corners.Length));

        /// <summary>
        /// For 2D: each two ends are a line. Go anticlockwise round a solid, with either set of axes.
        /// </summary>
        public static Geometry Segments(ReadOnlySpan<Vector2> ends) => new Geometry(
            GeometryForm.Segments, Array.ConvertAll(ends.ToArray(), end => new Vector3(end, 0)), InOrder(ends.Length));

        /// <summary>Runs a call that takes a mesh.</summary>
        internal unsafe Status Lend(Axes axes, string? name, string? properties, MeshCall call)
        {
            Vector3[] points = Array.ConvertAll(vertices, vertex => axes.Convert(vertex));
            int[] corners = new int[indices.Length + 1]; // An empty array would be null, which means something else.
            indices.CopyTo(corners, 0);
            if (axes == Axes.Unity && form == GeometryForm.Triangles)
            {
                for (int last = 2; last < indices.Length; last += 3) Array.Reverse(corners, last - 1, 2);
            }
            RawMesh mesh;
            LungeException.ThrowUnlessOk(Native.lunge_mesh_defaults(&mesh, (nuint)sizeof(RawMesh)));
            using var texts = new Texts();
            mesh.Name = texts.Add(name);
            mesh.Properties = texts.Add(properties);
            mesh.Form = form;
            mesh.VertexCount = (nuint)points.Length;
            mesh.IndexCount = (nuint)indices.Length;
            fixed (Vector3* firstPoint = points)
            fixed (int* firstCorner = corners)
            {
                mesh.Vertices = (float*)firstPoint;
                mesh.Indices = (uint*)firstCorner;
                return call(&mesh, (nuint)sizeof(RawMesh));
            }
        }

        private static int[] InOrder(int count) => Enumerable.Range(0, count).ToArray();

        internal unsafe delegate Status MeshCall(RawMesh* mesh, nuint size);
    }
}
