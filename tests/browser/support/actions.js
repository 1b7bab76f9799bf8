import { expect } from '@playwright/test';

export const KINDS = ['goose', 'snail', 'ashta', 'monopoly', 'kalah'];

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (scope, name) => scope.getByRole('link', { name, exact: typeof name === 'string' });
export const turnPanel = (page) => page.getByRole('region', { name: 'Turn' });
export const boardOn = (page) => page.getByRole('region', { name: 'Board' });
export const headline = (page) => turnPanel(page).getByRole('heading');
export const history = (page) => page.getByRole('list', { name: 'Moves so far' });
export const players = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');
export const pit = (page, number) => button(page, new RegExp(`^Sow pit ${number} `));
export const gameOn = (page) => ({ id: page.url().split('/game/')[1] });

/** The home page's card for a kind, turned to that kind if another of its family comes first. */
export async function kindCard(page, kind) {
  const { items } = await (await page.request.get('/v1/kinds')).json();
  const { title, family } = items.find((item) => item.kind === kind);
  const isSecond = kind === family && items.some((item) => item.family === family && item.kind !== kind);
  if (isSecond) await button(page, `Switch to Simple ${title}`).click();
  return page.getByRole('article', { name: isSecond ? `Simple ${title}` : title, exact: true });
}

export async function giveName(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

export const confirm = (page, verb) => button(page.getByRole('dialog'), verb).click();

/** Enters a roll in a game that uses the players' own dice. */
export async function enterRoll(page, ...dice) {
  for (const [index, face] of dice.entries()) await page.getByLabel(`Die ${index + 1}`).selectOption(String(face));
  // While a control settles, Playwright would scroll the page between its tries.
  await button(page, 'Enter roll').click({ scroll: 'none' });
}

/** Waits until the player has a choice or the game is over, and says whether it goes on. */
export async function awaitTurn(page) {
  const controls = page.locator('[data-situation=mine], [data-situation=finished]');
  return (await controls.getAttribute('data-situation')) === 'mine';
}

/** Clicks whatever is offered, a roll before anything else, until the game is over. */
export async function clickToTheEnd(page) {
  const choices = page.locator('.actions [data-choice], .surface [data-choice]');
  const answer = page.getByRole('dialog', { name: 'Which coin?' }).getByRole('button').first();
  while (await awaitTurn(page)) {
    await choices.last().click();
    if (await answer.isVisible()) await answer.click();
  }
  await expect(button(page, 'Rematch')).toBeVisible();
}
