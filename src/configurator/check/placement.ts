/** What does not suit the place where the game is put. */
import { TRIGGERS, type Trigger } from '../../placements/popup/settings.js';
import type { Placement, Project } from '../model/project.js';
import { caution, inCampaign, inPlacement, placeOfSetting, type Finding } from './finding.js';

export function triggersOf({ settings }: Placement): Trigger[] {
  const words = String(settings.openOn ?? 'button')
    .toLowerCase()
    .split(/[\s,]+/);
  return TRIGGERS.filter((trigger) => words.includes(trigger));
}

function popupFindings({ placement }: Project): Finding[] {
  const triggers = triggersOf(placement);
  const place = inPlacement('openOn');
  if (!triggers.length)
    return [caution(place, 'Nothing opens the pop-up, unless your developer adds a button to the site.')];
  const findings: Finding[] = [];
  if (triggers.join() === 'exit')
    findings.push(caution(place, 'The pop-up opens only when a mouse leaves the page, so never on a phone.'));
  else if (!triggers.includes('button'))
    findings.push(
      caution(place, 'With no button, a winner who closes the pop-up cannot open it again to see the code.'),
    );
  if (placement.settings.everyDays === 0 && triggers.join() !== 'button')
    findings.push(
      caution(inPlacement('everyDays'), 'The pop-up opens by itself again on every page of a visit.'),
    );
  return findings;
}

function kioskFindings(project: Project): Finding[] {
  const { settings, form } = project.campaign;
  const findings: Finding[] = [];
  if (form.fields.length && settings.storage === 'none')
    findings.push(
      caution(
        inCampaign('campaign-storage'),
        'The kiosk may store nothing, so a reload loses the answers that wait for the network.',
      ),
    );
  if (!project.settings.maxSeconds)
    findings.push(
      caution(
        placeOfSetting(project, 'maxSeconds'),
        'One visitor can keep the kiosk for many minutes. Set “Longest run”.',
      ),
    );
  return findings;
}

export function placementFindings(project: Project): Finding[] {
  const { kind } = project.placement;
  if (kind === 'page') return [];
  return kind === 'popup' ? popupFindings(project) : kioskFindings(project);
}
