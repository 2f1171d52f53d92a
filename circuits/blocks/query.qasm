OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.4032656077479381) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.4032656077479381) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.4032656077479381) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.4032656077479381) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(0.5690911261200269) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.29888137598473485) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.29888137598473485) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.5690911261200269) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(0.5690911261200269) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.29888137598473485) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.29888137598473485) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.5690911261200269) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
}
gate amplitudes _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_3;
  multiplexed_ry_2 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_2;
}
gate query _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  cry(1.6740204420883786) _gate_q_0, _gate_q_1;
  amplitudes _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
qubit[1] readout;
qubit[1] bias;
qubit[2] feature;
query readout[0], bias[0], feature[0], feature[1];
