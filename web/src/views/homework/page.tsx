import './homework.css';
import type { ReactNode } from 'react';
import { useAddress } from '../../shared/address/use-address.tsx';
import { usePartSwitch } from '../../shared/address/use-part-switch.ts';
import { Tabs } from '../../shared/controls/tabs.tsx';
import { Page } from '../../shared/page/layout.tsx';
import { schema } from './address.ts';
import { ClassSet } from './class/class-set.tsx';
import { Practice } from './practice.tsx';
import { StudentPage } from './student-page.tsx';
import { ledes, title } from './text.ts';

const PARTS = [
  { value: 'practice', label: 'Practise' },
  { value: 'class', label: 'Sheets for a class' },
] as const;

export default function HomeworkPage(): ReactNode {
  const { state, update, notice } = useAddress(schema);
  const openPart = usePartSwitch(state.sheet === undefined ? state.part : 'sheet');
  if (state.sheet !== undefined) return <StudentPage text={state.sheet} notice={notice} />;
  return (
    <Page title={title} lede={ledes[state.part]}>
      {notice}
      <Tabs label="Homework" options={PARTS} value={state.part} onChange={openPart}>
        {state.part === 'class' ? <ClassSet /> : <Practice state={state} update={update} />}
      </Tabs>
    </Page>
  );
}
