import { useSyncExternalStore } from 'react';
import { currentToken, giveToken, isTokenWanted, watchToken } from '../server/token.ts';
import { Field } from './field.tsx';
import { Modal } from './modal.tsx';

export function TokenPrompt() {
  if (!useSyncExternalStore(watchToken, isTokenWanted)) return null;
  return (
    <Modal title="This server needs a token">
      <form action={(form) => giveToken(String(form.get('token')).trim())}>
        <p>Whoever started the server has it. It is kept until you close this tab.</p>
        {currentToken() && (
          <p role="alert" className="problem">
            The server refused that token.
          </p>
        )}
        <Field label="Token">
          <input
            name="token"
            type="password"
            autoComplete="one-time-code"
            required
            pattern="[ -~]+"
            title="Plain letters, digits and signs"
          />
        </Field>
        <p className="actions">
          <button type="submit" className="primary">
            Continue
          </button>
        </p>
      </form>
    </Modal>
  );
}
