#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Lunge
{
    /// <summary>A text for the length of one call, outside the managed heap. Null stays null.</summary>
    internal readonly unsafe struct Utf8 : IDisposable
    {
        private static readonly UTF8Encoding Strict = new UTF8Encoding(false, throwOnInvalidBytes: true);

        private readonly byte* bytes;

        public Utf8(string? text)
        {
            bytes = null;
            if (text == null) return;
            if (text.Contains('\0')) throw new ArgumentException("A text for Lunge cannot hold the character U+0000.");
            int length = Strict.GetByteCount(text);
            bytes = (byte*)Marshal.AllocHGlobal(length + 1);
            fixed (char* letters = text) bytes[Strict.GetBytes(letters, text.Length, bytes, length)] = 0;
        }

        public static implicit operator byte*(Utf8 text) => text.bytes;

        public static string Read(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

        public static string[] ReadList(byte* text, char separator) =>
            Read(text).Split(separator, StringSplitOptions.RemoveEmptyEntries);

        public void Dispose() => Marshal.FreeHGlobal((IntPtr)bytes);
    }

    /// <summary>Any number of those.</summary>
    internal sealed unsafe class Texts : IDisposable
    {
        private readonly List<Utf8> all = new List<Utf8>();

        public byte* Add(string? text)
        {
            all.Add(new Utf8(text));
            return all[all.Count - 1];
        }

        public void Dispose() => all.ForEach(text => text.Dispose());
    }
}
