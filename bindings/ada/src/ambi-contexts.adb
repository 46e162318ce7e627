with Ada.Unchecked_Conversion;
with GNAT.Task_Lock;
with System;

package body Ambi.Contexts is
   use Calls, Thin;

   function Handle (Self : Context) return ambi_context_Pointer is
     (References.Handle (Self.Reference));

   function Create (Name : String := "auto") return Context is
   begin
      return Result : Context do
         Check (ambi_context_create (To_C (Name), References.Fresh (Result.Reference)));
      end return;
   end Create;

   --  GNAT's lock guards this. A protected object would bring tasking into every program.
   The_Default : Context;

   function Default return Context is
   begin
      GNAT.Task_Lock.Lock;
      if References.Handle_Or_None (The_Default.Reference) = null then
         The_Default := Create;
      end if;
      return Result : constant Context := The_Default do
         GNAT.Task_Lock.Unlock;
      end return;
   exception
      when others =>
         GNAT.Task_Lock.Unlock;
         raise;
   end Default;

   procedure Set_Default (Self : Context) is
   begin
      GNAT.Task_Lock.Lock;
      The_Default := Self;
      GNAT.Task_Lock.Unlock;
   end Set_Default;

   procedure Synchronize (Self : Context := Default) is
   begin
      Check (ambi_context_synchronize (Self.Handle));
   end Synchronize;

   function Kind (Self : Context := Default) return Devices.Device_Kind is
     (Devices.Device_Kind'Value (To_Ada (ambi_context_kind (Self.Handle))));

   function Index (Self : Context := Default) return Natural is
     (Natural (ambi_context_index (Self.Handle)));

   function Total (Self : Context; Of_What : Counter) return Element_Count is
     (Element_Count (ambi_context_count (Self.Handle, Counter'Pos (Of_What))));

   function To_Address is new Ada.Unchecked_Conversion (Progress_Handler, System.Address);
   function To_Handler is new Ada.Unchecked_Conversion (System.Address, Progress_Handler);

   procedure Relay (Report : access constant ambi_progress; User : System.Address)
   with Convention => C;

   procedure Relay (Report : access constant ambi_progress; User : System.Address) is
   begin
      To_Handler (User).all
        ((Doing    => Stage'Val (Report.stage),
          Done     => Element_Count (Report.done),
          Total    => Element_Count (Report.total),
          Residual => Long_Float (Report.residual)));
   exception
      when Failure : others =>
         Defer (Failure);
   end Relay;

   procedure Set_Progress (Self : Context; Handler : Progress_Handler) is
   begin
      Check
        (ambi_context_set_progress
           (Self.Handle, (if Handler = null then null else Relay'Access), To_Address (Handler)));
   end Set_Progress;

end Ambi.Contexts;
