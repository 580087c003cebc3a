/**
 * Writes the code that reads a member of one of the guest's objects, such as `hooks.call`. Generated
 * code names members only through such functions, so a renamed or removed member is a type error.
 */
export type MemberAccess<Owner> = (name: keyof Owner & string) => string;
