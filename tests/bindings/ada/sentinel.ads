--  Finds leaks. A context releases its raw memory only when it and all its objects are gone, so one
--  block that is never freed tells whether any reference to them is left.
package Sentinel is

   --  On the default context, unless that is a GPU's, which would want memory that CUDA knows.
   procedure Post;

   --  Replaces the default context first.
   function Is_All_Released return Boolean;

end Sentinel;
