/**
 * How a new password is stored until one of Crossplane's providers has sent it: as an HCL expression for the password.
 *
 * A provider sends a password that differs from the one in its state. After a restart it rebuilds that state from the Secret,
 * and so would take a plain password for sent. But it evaluates an expression only in what it is asked for, and not in the
 * state that it rebuilds. The two then differ until a call has succeeded, and only then does it repeat the password itself.
 *
 * @see https://github.com/crossplane/upjet/blob/59c45527ebe4/pkg/controller/external_tfpluginsdk.go
 */

/** In two parts, since Flux would take the whole for a variable in the writer's script. */
export const UNSENT_START = ['$', '{base64decode("'].join('');
export const UNSENT_END = '")}';

export function asUnsent(password: string): string {
  return UNSENT_START + Buffer.from(password).toString('base64') + UNSENT_END;
}

/** The password that a Secret's value stands for, whether it is unsent or not. */
export function plainPassword(value: string): string {
  return value.startsWith(UNSENT_START)
    ? Buffer.from(value.slice(UNSENT_START.length, -UNSENT_END.length), 'base64').toString()
    : value;
}
