import { leaveForProvider } from '../api/provider.js';
import { onSessionChange } from '../api/session.js';
import { toast } from './feedback.js';
import { dismissNotice, showNotice } from './notices.js';
import { here } from './place.js';
import { button } from './widgets.js';

onSessionChange(() => dismissNotice('unlinked'));

/** @param {boolean} [hasUnlinked] Whether saving it took single sign-on off the account. */
export function tellPasswordSaved(hasUnlinked) {
  if (!hasUnlinked) return toast('Password saved');
  const action = button('Link it again', () => leaveForProvider(here()), { class: 'link' });
  showNotice('unlinked', { text: 'Password saved. Single sign-on is no longer linked.', action });
}
