OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(-2.4897606104000842) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.651832043189709) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_2 _gate_q_0 {
  ry(-0.8811612788952689) _gate_q_0;
}
gate amplitudes_dg _gate_q_0, _gate_q_1 {
  multiplexed_ry _gate_q_1, _gate_q_0;
  multiplexed_ry_2 _gate_q_1;
}
gate zero_flip _gate_q_0, _gate_q_1 {
  x _gate_q_0;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
}
gate multiplexed_ry_3 _gate_q_0 {
  ry(0.8811612788952689) _gate_q_0;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1 {
  ry(2.4897606104000842) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.651832043189709) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes _gate_q_0, _gate_q_1 {
  multiplexed_ry_3 _gate_q_1;
  multiplexed_ry_4 _gate_q_1, _gate_q_0;
}
gate reflection _gate_q_0, _gate_q_1 {
  amplitudes_dg _gate_q_0, _gate_q_1;
  ry(-1.5707963267948966) _gate_q_1;
  zero_flip _gate_q_0, _gate_q_1;
  ry(1.5707963267948966) _gate_q_1;
  amplitudes _gate_q_0, _gate_q_1;
}
gate walk_readout _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  reflection _gate_q_0, _gate_q_1;
  h _gate_q_0;
  h _gate_q_2;
  h _gate_q_3;
}
qubit[2] index;
qubit[2] feature;
walk_readout index[0], index[1], feature[0], feature[1];
gphase(3.141592653589793);
