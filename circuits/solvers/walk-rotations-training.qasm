OPENQASM 3.0;
// metadata: {"weight": -0.07956700495423823, "rounds": 2, "classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0 {
  ry(1.4033482475752073) _gate_q_0;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(3.0655417312441675) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-2.2903483579338064) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes _gate_q_0, _gate_q_1 {
  multiplexed_ry _gate_q_1;
  multiplexed_ry_2 _gate_q_1, _gate_q_0;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.7287192888148795) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.47190537139407224) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.156943415528828) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.09987050189197916) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(1.0783374311729959) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.0920493862073345) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.8957946703326555) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-1.5257619874424015) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.08284091097090984) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(1.9163949651983994) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.9285509086584095) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.5302654672403156) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_3;
  multiplexed_ry_4 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2;
}
gate walk_start _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes _gate_q_0, _gate_q_1;
  row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1 {
  ry(-2.4897606104000842) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.651832043189709) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_6 _gate_q_0 {
  ry(-1.7623225577905375) _gate_q_0;
}
gate amplitudes_dg _gate_q_0, _gate_q_1 {
  multiplexed_ry_5 _gate_q_1, _gate_q_0;
  multiplexed_ry_6 _gate_q_1;
}
gate zero_flip _gate_q_0, _gate_q_1 {
  x _gate_q_0;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
}
gate multiplexed_ry_7 _gate_q_0 {
  ry(1.7623225577905375) _gate_q_0;
}
gate multiplexed_ry_8 _gate_q_0, _gate_q_1 {
  ry(2.4897606104000842) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.651832043189709) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes_2 _gate_q_0, _gate_q_1 {
  multiplexed_ry_7 _gate_q_1;
  multiplexed_ry_8 _gate_q_1, _gate_q_0;
}
gate reflection _gate_q_0, _gate_q_1 {
  amplitudes_dg _gate_q_0, _gate_q_1;
  ry(-1.5707963267948966) _gate_q_1;
  zero_flip _gate_q_0, _gate_q_1;
  ry(1.5707963267948966) _gate_q_1;
  amplitudes_2 _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_9 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(-1.0783374311729959) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.0920493862073345) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(0.8957946703326555) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(1.5257619874424015) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(0.08284091097090984) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-1.9163949651983994) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(0.9285509086584095) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.5302654672403156) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate multiplexed_ry_10 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.7287192888148795) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.47190537139407224) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.156943415528828) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.09987050189197916) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_9 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2;
  multiplexed_ry_10 _gate_q_0, _gate_q_1, _gate_q_3;
}
gate reflection_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
  ry(-1.5707963267948966) _gate_q_3;
  zero_flip _gate_q_2, _gate_q_3;
  ry(1.5707963267948966) _gate_q_3;
  row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
gate walk_round _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  reflection _gate_q_0, _gate_q_1;
  reflection_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
gate multiplexed_ry_11 _gate_q_0 {
  ry(-0.8811612788952689) _gate_q_0;
}
gate amplitudes_dg_2 _gate_q_0, _gate_q_1 {
  multiplexed_ry_5 _gate_q_1, _gate_q_0;
  multiplexed_ry_11 _gate_q_1;
}
gate multiplexed_ry_12 _gate_q_0 {
  ry(0.8811612788952689) _gate_q_0;
}
gate amplitudes_3 _gate_q_0, _gate_q_1 {
  multiplexed_ry_12 _gate_q_1;
  multiplexed_ry_8 _gate_q_1, _gate_q_0;
}
gate reflection_3 _gate_q_0, _gate_q_1 {
  amplitudes_dg_2 _gate_q_0, _gate_q_1;
  ry(-1.5707963267948966) _gate_q_1;
  zero_flip _gate_q_0, _gate_q_1;
  ry(1.5707963267948966) _gate_q_1;
  amplitudes_3 _gate_q_0, _gate_q_1;
}
gate walk_readout _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  reflection_3 _gate_q_0, _gate_q_1;
  h _gate_q_0;
  h _gate_q_2;
  h _gate_q_3;
}
bit[1] sign;
bit[2] component;
bit[1] elsewhere;
qubit[2] index;
qubit[2] feature;
walk_start index[0], index[1], feature[0], feature[1];
for int[64] _ in [0:1] {
  walk_round index[0], index[1], feature[0], feature[1];
}
walk_readout index[0], index[1], feature[0], feature[1];
sign[0] = measure index[0];
component[0] = measure feature[0];
component[1] = measure feature[1];
elsewhere[0] = measure index[1];
gphase(3.141592653589793);
