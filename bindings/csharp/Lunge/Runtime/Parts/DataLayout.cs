#nullable enable
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Lunge
{
    /// <summary>A part's data is hashed and saved as bytes, so each byte must mean the same on every machine.</summary>
    internal static class DataLayout
    {
        public const BindingFlags InstanceFields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        public static unsafe int SizeOf<T>() where T : unmanaged
        {
            int size = SizeOfFields(typeof(T));
            // An empty struct takes one byte.
            if (size == sizeof(T) || (size == 0 && sizeof(T) == 1)) return size;
            throw new ArgumentException($"{typeof(T)} takes {sizeof(T)} bytes and its fields take {size}. Stray " +
                "bytes in its padding would cause a desync. Put [StructLayout(LayoutKind.Sequential, Pack = 1)] on " +
                "it, and on any struct of yours inside it.");
        }

        private static int SizeOfFields(Type type)
        {
            if (type.IsEnum) return SizeOfFields(Enum.GetUnderlyingType(type));
            if (type.IsPointer || type == typeof(IntPtr) || type == typeof(UIntPtr))
            {
                throw new ArgumentException($"A part's data cannot hold a {type}, since a save could not restore it.");
            }
            if (type.IsPrimitive) return type == typeof(bool) ? 1 : type == typeof(char) ? 2 : Marshal.SizeOf(type);
            if (!type.IsLayoutSequential)
            {
                throw new ArgumentException($"A part's data cannot hold a {type}, since its layout is not sequential.");
            }
            return type.GetFields(InstanceFields).Sum(field =>
                field.GetCustomAttribute<FixedBufferAttribute>() is { } array
                    ? array.Length * SizeOfFields(array.ElementType)
                    : SizeOfFields(field.FieldType));
        }
    }
}
