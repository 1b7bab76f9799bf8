import { showError, showUntaken } from './feedback.js';
import { checkbox, field } from './widgets.js';

/**
 * A switch for something that the server keeps. It goes back if the change fails.
 * @param {string} label @param {() => boolean} isOn @param {(on: boolean) => Promise<unknown>} save @param {string} [help]
 */
export function serverSwitch(label, isOn, save, help) {
  const control = checkbox(isOn());
  let isSaving = false;
  const update = () => isSaving || (control.checked = isOn());
  control.addEventListener('click', async (event) => {
    if (isSaving) {
      event.preventDefault();
      return showUntaken(control, 'Still working on it…');
    }
    isSaving = true;
    await save(control.checked).catch(showError);
    isSaving = false;
    update();
  });
  return { element: field(label, control, help), update };
}
