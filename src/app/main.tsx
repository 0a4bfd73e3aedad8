import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { reportFault } from '../store/notices.ts';
import { keepOffline } from '../store/updates.ts';
import { keepFocus } from '../ui/kit/keep-focus.ts';
import { guardPresses } from '../ui/kit/press-guard.ts';
import { tabToNotices } from '../ui/kit/tab-to-notice.ts';
import { allowTranslation } from '../ui/kit/translation.ts';
import { App } from './App.tsx';
import '../ui/styles/index.css';

// Browsers raise an error event with no error for harmless things, such as a resize that took two frames.
addEventListener('error', (event) => event.error && reportFault(event.error));
addEventListener('unhandledrejection', (event) => reportFault(event.reason));

guardPresses();
keepFocus();
tabToNotices();
if (import.meta.env.PROD) keepOffline();

const root = document.getElementById('root');
if (root) {
  allowTranslation(root);
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
