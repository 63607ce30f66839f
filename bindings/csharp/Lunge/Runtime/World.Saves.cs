#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Lunge
{
    /// <summary>A copy of a world's state, in memory, for rewinding and rollback.</summary>
    public sealed unsafe class Snapshot : NativeObject
    {
        /// <summary>An empty one, for <see cref="World.TakeSnapshot"/> to fill.</summary>
        public Snapshot()
        {
            ulong id;
            Check(Native.lunge_snapshot_create(&id));
            Handle = id;
        }

        private protected override Status Destroy(ulong id) => Native.lunge_snapshot_destroy(id);
    }

    public unsafe partial class World
    {
        /// <summary>Copies the state. Filling the same snapshot again allocates nothing.</summary>
        public void TakeSnapshot(Snapshot into)
        {
            Check(Native.lunge_world_snapshot(Handle, into.Handle));
            GC.KeepAlive(into);
        }

        /// <summary>Goes back to a snapshot of any world of the same <see cref="Scene"/>.</summary>
        public void Restore(Snapshot snapshot)
        {
            Changed(Native.lunge_world_restore(Handle, snapshot.Handle));
            GC.KeepAlive(snapshot);
        }

        /// <summary>A saved game. The note is yours, and loading gives it back.</summary>
        public byte[] Save(string? note = null)
        {
            using var text = new Utf8(note);
            void* bytes;
            nuint length;
            Check(Native.lunge_world_save(Handle, text, &bytes, &length));
            return CopyBytes(bytes, length);
        }

        /// <summary>Saves to a file, which is written whole or not at all.</summary>
        public void SaveFile(string path, string? note = null)
        {
            using var texts = new Texts();
            Check(Native.lunge_world_save_file(Handle, texts.Add(note), texts.Add(path)));
        }

        /// <summary>Loads a save of the same game, which may have been edited since, and gives its note.</summary>
        public string Load(ReadOnlySpan<byte> save)
        {
            byte* note;
            fixed (byte* bytes = &MemoryMarshal.GetReference(save))
            {
                Changed(Native.lunge_world_load(Handle, bytes, (nuint)save.Length, &note));
            }
            return WhileAlive(Utf8.Read(note));
        }

        /// <summary>Loads a save from a file, and gives its note.</summary>
        public string LoadFile(string path)
        {
            using var text = new Utf8(path);
            byte* note;
            Changed(Native.lunge_world_load_file(Handle, text, &note));
            return WhileAlive(Utf8.Read(note));
        }

        /// <summary>
        /// For a level that changes in play: goes on with another world's game in this one, which is of the changed
        /// scene. Unlike a load, it lets an actor that has lost its floor fall.
        /// </summary>
        public void TakeOver(World from)
        {
            Changed(Native.lunge_world_take_over(Handle, from.Handle));
            GC.KeepAlive(from);
        }

        /// <summary>Records each step from now on: to a file, or by default to memory.</summary>
        public void StartRecording(string? path = null)
        {
            using var text = new Utf8(path);
            Check(Native.lunge_world_record(Handle, text));
        }

        /// <summary>Finishes the recording. It gives the bytes of one to memory, and none for one to a file.</summary>
        public byte[] StopRecording()
        {
            void* bytes = null;
            nuint length = 0;
            Check(Native.lunge_world_stop_recording(Handle, &bytes, &length));
            return CopyBytes(bytes, length);
        }

        private byte[] CopyBytes(void* bytes, nuint length) =>
            WhileAlive(new Span<byte>(bytes, checked((int)length)).ToArray());
    }
}
